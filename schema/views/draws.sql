CREATE VIEW draws AS
SELECT
  game_id,
  json_extract(data, '$.call') AS call,
  json_extract(data, '$.number') AS number,
  json_extract(data, '$.by_hand') AS by_hand,
  recorded_at
FROM live_events
WHERE type = 'number_drawn'
  AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
