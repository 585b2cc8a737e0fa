-- The rounds that were entered without their holes. One that the match was shortened by has no row.
CREATE VIEW totals AS
SELECT game_id, round, player, total
FROM (
  -- Beside max(), SQLite takes the other columns from the row that has the maximum.
  SELECT game_id, json_extract(data, '$.round') AS round, player, json_extract(data, '$.total') AS total, max(seq)
  FROM named_events
  WHERE type = 'round_scored'
    AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
  GROUP BY game_id, round, json_extract(data, '$.player')) AS latest
WHERE total IS NOT NULL AND round <= coalesce(
  (SELECT json_extract(data, '$.rounds') FROM live_events
   WHERE game_id = latest.game_id AND type = 'match_shortened' ORDER BY seq DESC LIMIT 1), round)
