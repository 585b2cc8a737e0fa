-- One row a winning card.
CREATE VIEW wins AS
SELECT
  game_id,
  json_extract(data, '$.prize') AS prize,
  player,
  json_extract(data, '$.card') AS card,
  json_extract(data, '$.call') AS call,
  json_extract(coalesce(
    (SELECT data FROM live_events WHERE game_id = win.game_id AND seq > win.seq AND type = 'number_corrected'
     AND json_extract(data, '$.call') = json_extract(win.data, '$.call') ORDER BY seq DESC LIMIT 1), data), '$.number') AS number,
  json_extract(data, '$.amount_cents') AS amount_cents,
  json_extract(data, '$.goods') AS goods,
  json_extract(data, '$.step') AS step
FROM named_events AS win
WHERE type = 'prize_won'
  AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
  AND NOT EXISTS (SELECT 1 FROM live_events WHERE game_id = win.game_id AND seq > win.seq AND type = 'prize_reopened'
                  AND json_extract(data, '$.step') = json_extract(win.data, '$.step'))
