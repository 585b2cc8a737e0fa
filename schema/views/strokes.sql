CREATE VIEW strokes AS
SELECT
  game_id,
  json_extract(data, '$.hole') AS hole,
  player,
  json_extract(data, '$.stroke') AS stroke,
  json_extract(data, '$.holed') AS holed
FROM named_events
WHERE type = 'stroke_played'
  AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
