-- The standing events, each with the present name of the player whom its data numbers.
CREATE VIEW named_events AS
SELECT
  id, game_id, seq, move, type, version, data, recorded_at,
  (SELECT json_extract(naming.data, '$.name') FROM live_events AS naming
   WHERE naming.type IN ('player_joined', 'player_renamed') AND json_valid(naming.data)
     AND naming.game_id = event.game_id
     AND json_extract(naming.data, '$.player') = json_extract(event.data, '$.player')
   ORDER BY naming.seq DESC LIMIT 1) AS player
FROM live_events AS event
