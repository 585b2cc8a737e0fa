CREATE VIEW draws AS
SELECT
  game_id,
  json_extract(data, '$.call') AS call,
  json_extract(coalesce(
    (SELECT data FROM live_events WHERE game_id = draw.game_id AND seq > draw.seq AND type = 'number_corrected'
     AND json_extract(data, '$.call') = json_extract(draw.data, '$.call') ORDER BY seq DESC LIMIT 1), data), '$.number') AS number,
  json_extract(data, '$.by_hand') AS by_hand,
  recorded_at
FROM live_events AS draw
WHERE type = 'number_drawn'
  AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
