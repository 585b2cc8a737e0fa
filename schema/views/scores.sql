-- The latest entry for each player and hole. A cleared score has no row.
CREATE VIEW scores AS
SELECT game_id, round, hole, player, points
FROM (
  -- Beside max(), SQLite takes the other columns from the row that has the maximum.
  SELECT
    game_id,
    json_extract(data, '$.round') AS round,
    json_extract(data, '$.hole') AS hole,
    player,
    json_extract(data, '$.points') AS points,
    max(seq)
  FROM named_events
  WHERE type = 'hole_scored'
    AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
  GROUP BY game_id, round, hole, json_extract(data, '$.player'))
WHERE points IS NOT NULL
