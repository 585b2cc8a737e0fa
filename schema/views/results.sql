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
  json_extract(result.value, '$.winner') AS winner
FROM game_index AS game
CROSS JOIN events AS closing ON closing.game_id = game.id AND closing.seq = (
  SELECT seq FROM live_events
  WHERE game_id = game.id AND type IN ('game_finished', 'game_ended', 'game_reopened')
  ORDER BY seq DESC LIMIT 1)
CROSS JOIN json_each(closing.data, '$.results') AS result
WHERE game.id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
