-- Each game's ladder as it stands: one row a prize, won or not.
CREATE VIEW prizes AS
SELECT
  ladder.game_id,
  prize.key + 1 AS step,
  json_extract(prize.value, '$.prize') AS prize,
  json_extract(prize.value, '$.amount_cents') AS amount_cents,
  json_extract(prize.value, '$.share_basis_points') AS share_basis_points,
  json_extract(prize.value, '$.goods') AS goods,
  (SELECT count(*) FROM wins WHERE game_id = ladder.game_id AND step = prize.key + 1) AS winning_cards,
  (SELECT json_extract(own.value, '$.shapes') FROM json_each(ladder.data, '$.patterns') AS own
   WHERE json_extract(own.value, '$.name') = json_extract(prize.value, '$.prize')) AS pattern
FROM game_index AS game
CROSS JOIN events AS ladder ON ladder.game_id = game.id AND ladder.seq = (
  SELECT seq FROM live_events WHERE game_id = game.id AND type = 'prizes_set' ORDER BY seq DESC LIMIT 1)
CROSS JOIN json_each(ladder.data, '$.prizes') AS prize
WHERE game.id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
