-- The views leave voided games out. The name has a prefix, since users may have tables and indexes of their own.
CREATE INDEX gamelog_events_voiding ON events (game_id) WHERE type = 'game_voided';
