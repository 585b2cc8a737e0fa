-- One row a winning card.
CREATE VIEW wins AS
SELECT
  game_id,
  json_extract(data, '$.prize') AS prize,
  player,
  json_extract(data, '$.card') AS card,
  json_extract(data, '$.call') AS call,
  json_extract(data, '$.number') AS number,
  json_extract(data, '$.amount_cents') AS amount_cents,
  json_extract(data, '$.goods') AS goods
FROM named_events
WHERE type = 'prize_won'
  AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
