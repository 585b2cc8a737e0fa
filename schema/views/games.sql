-- One row a game. A game whose first event is damaged keeps its row, with a null name, kind and season.
CREATE VIEW games AS
SELECT
  game.id,
  game.uuid,
  CASE WHEN json_valid(created.data) THEN json_extract(created.data, '$.name') END AS name,
  CASE WHEN json_valid(created.data) THEN json_extract(created.data, '$.kind') END AS kind,
  game.rules,
  CASE (SELECT type FROM live_events
        WHERE game_id = game.id AND type IN ('game_finished', 'game_ended', 'game_reopened')
        ORDER BY seq DESC LIMIT 1)
    WHEN 'game_finished' THEN 'finished'
    WHEN 'game_ended' THEN 'ended'
    ELSE 'playing'
  END AS status,
  CASE WHEN json_valid(created.data) THEN json_extract(created.data, '$.season') END AS season,
  created.recorded_at AS created_at,
  (SELECT recorded_at FROM events WHERE game_id = game.id ORDER BY seq DESC LIMIT 1) AS played_at,
  EXISTS (SELECT 1 FROM live_events WHERE game_id = game.id AND type = 'game_voided') AS voided
FROM game_index AS game
LEFT JOIN events AS created ON created.game_id = game.id AND created.seq = 1
