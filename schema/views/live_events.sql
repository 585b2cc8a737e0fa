-- The events that stand: no undo marker, and no move that one names.
CREATE VIEW live_events AS
SELECT id, game_id, seq, move, type, version, data, recorded_at
FROM events AS event
WHERE type <> 'move_undone'
  AND NOT EXISTS (
    SELECT 1 FROM events AS marker
    WHERE marker.type = 'move_undone' AND json_valid(marker.data)
      AND marker.game_id = event.game_id
      -- The plus drops the column's affinity, which would keep the index from being used.
      AND json_extract(marker.data, '$.move') = +event.move)
