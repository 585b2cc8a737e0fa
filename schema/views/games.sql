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
  CASE WHEN json_valid(details.data) THEN json_extract(details.data, '$.season') END AS season,
  created.recorded_at AS created_at,
  (SELECT recorded_at FROM events WHERE game_id = game.id ORDER BY seq DESC LIMIT 1) AS played_at,
  EXISTS (SELECT 1 FROM live_events WHERE game_id = game.id AND type = 'game_voided') AS voided,
  (WITH RECURSIVE way_back(id, steps) AS (
     SELECT game.id, 0
     UNION ALL
     SELECT earlier.id, steps + 1
     FROM way_back
     CROSS JOIN events AS opening ON opening.game_id = way_back.id AND opening.seq = 1
     CROSS JOIN game_index AS earlier ON earlier.uuid = CASE
       WHEN NOT json_valid(opening.data) THEN NULL
       WHEN json_extract(opening.data, '$.new_evening') THEN NULL
       ELSE json_extract(opening.data, '$.rematch_of')
     END
     -- Only a forged log can go round in a circle.
     WHERE steps < (SELECT count(*) FROM game_index))
   SELECT id FROM way_back ORDER BY steps DESC LIMIT 1) AS evening,
  coalesce(CASE WHEN json_valid(details.data) THEN json_extract(details.data, '$.date') END,
           -- A match that was read from a file has a digest, and was not played on the day of its reading.
           CASE WHEN NOT json_valid(created.data) THEN NULL
                WHEN json_extract(created.data, '$.digest') IS NULL THEN date(created.recorded_at, 'localtime')
           END) AS date,
  CASE WHEN json_valid(details.data) THEN json_extract(details.data, '$.course') END AS course,
  CASE WHEN json_valid(details.data) THEN nullif(json_extract(details.data, '$.par'), '[]') END AS par,
  CASE WHEN json_valid(details.data) THEN json_extract(details.data, '$.team_best') END AS team_best
FROM game_index AS game
LEFT JOIN events AS created ON created.game_id = game.id AND created.seq = 1
LEFT JOIN events AS details ON details.game_id = game.id AND details.seq = coalesce(
  (SELECT seq FROM live_events WHERE game_id = game.id AND type = 'match_edited' ORDER BY seq DESC LIMIT 1), 1)
