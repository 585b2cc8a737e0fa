-- The final places of the games that are over. A game that was ended has no winner.
CREATE VIEW results AS
SELECT
  closing.game_id,
  (SELECT json_extract(naming.data, '$.name') FROM live_events AS naming
   WHERE naming.type IN ('player_joined', 'player_renamed') AND json_valid(naming.data)
     AND naming.game_id = closing.game_id
     AND json_extract(naming.data, '$.player') = json_extract(result.value, '$.player')
   ORDER BY naming.seq DESC LIMIT 1) AS player,
  json_extract(result.value, '$.total') AS total,
  json_extract(result.value, '$.place') AS place,
  json_extract(result.value, '$.winner') AS winner,
  json_extract(detailed.data, '$.results[' || result.key || '].to_par') AS to_par,
  json_extract(detailed.data, '$.results[' || result.key || '].class') AS class,
  json_extract(detailed.data, '$.results[' || result.key || '].class_place') AS class_place,
  json_extract(detailed.data, '$.results[' || result.key || '].team') AS team,
  json_extract(detailed.data, '$.results[' || result.key || '].handicap') AS handicap,
  json_extract(detailed.data, '$.results[' || result.key || '].net') AS net,
  json_extract(detailed.data, '$.results[' || result.key || '].net_place') AS net_place,
  1.0 * json_extract(detailed.data, '$.results[' || result.key || '].award.points')
    / json_extract(detailed.data, '$.results[' || result.key || '].award.shared_by') AS points
FROM game_index AS game
CROSS JOIN events AS closing ON closing.game_id = game.id AND closing.seq = (
  SELECT seq FROM live_events
  WHERE game_id = game.id AND type IN ('game_finished', 'game_ended', 'game_reopened')
  ORDER BY seq DESC LIMIT 1)
CROSS JOIN json_each(CASE WHEN json_valid(closing.data) THEN closing.data END, '$.results') AS result
LEFT JOIN events AS detailed
  ON detailed.game_id = game.id AND detailed.seq = closing.seq + 1 AND detailed.type = 'results_detailed'
WHERE game.id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
