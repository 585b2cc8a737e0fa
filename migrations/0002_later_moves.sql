-- These serve the views. The names have a prefix, since users may have tables and indexes of their own.
CREATE INDEX gamelog_events_voiding ON events (game_id) WHERE type = 'game_voided';
CREATE INDEX gamelog_events_editing ON events (game_id, seq) WHERE type = 'match_edited';
CREATE INDEX gamelog_events_profiling ON events (game_id, json_extract(data, '$.player'), seq)
  WHERE type = 'profile_set' AND json_valid(data);
