-- The latest entry for each player and hole. A cleared score has no row, and nor has one that the match was shortened by.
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
  GROUP BY game_id, round, hole, json_extract(data, '$.player')) AS latest
WHERE points IS NOT NULL AND coalesce(
  (SELECT round <= json_extract(data, '$.rounds') AND hole IN (SELECT value FROM json_each(data, '$.open_holes'))
   FROM live_events WHERE game_id = latest.game_id AND type = 'match_shortened' ORDER BY seq DESC LIMIT 1), 1)
