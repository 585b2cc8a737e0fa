-- `number` is how events refer to the player. `position` differs from it only around the cartellone.
CREATE VIEW players AS
SELECT
  game_id,
  row_number() OVER (PARTITION BY game_id ORDER BY json_extract(data, '$.listed_last'), seq) AS position,
  player AS name,
  json_extract(data, '$.player') AS number
FROM named_events
WHERE type = 'player_joined'
  AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
