-- `number` is how events refer to the player. `position` differs from it only around the cartellone.
CREATE VIEW players AS
SELECT
  joined.game_id,
  row_number() OVER (
    PARTITION BY joined.game_id ORDER BY json_extract(joined.data, '$.listed_last'), joined.seq) AS position,
  joined.player AS name,
  json_extract(joined.data, '$.player') AS number,
  json_extract(profile.data, '$.class') AS class,
  json_extract(profile.data, '$.team') AS team,
  json_extract(profile.data, '$.handicap') AS handicap
FROM named_events AS joined
LEFT JOIN events AS profile ON profile.game_id = joined.game_id AND profile.seq = (
  SELECT seq FROM live_events
  WHERE type = 'profile_set' AND json_valid(data) AND game_id = joined.game_id
    AND json_extract(data, '$.player') = json_extract(joined.data, '$.player')
  ORDER BY seq DESC LIMIT 1)
WHERE joined.type = 'player_joined'
  AND joined.game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
