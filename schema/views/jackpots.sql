-- One row for each game that has a jackpot.
CREATE VIEW jackpots AS
SELECT
  game_id,
  json_extract(data, '$.amount_cents') AS amount_cents,
  json_extract(data, '$.within') AS within,
  json_extract(data, '$.rollover_cents') AS rollover_cents,
  EXISTS (SELECT 1 FROM live_events AS win JOIN wins USING (game_id)
          WHERE game_id = latest.game_id AND type = 'prize_won' AND json_extract(win.data, '$.jackpot')
            AND step = json_extract(win.data, '$.step') AND call <= json_extract(latest.data, '$.within')) AS won
FROM (SELECT game_id, data, max(seq) FROM live_events WHERE type = 'jackpot_set' GROUP BY game_id) AS latest
WHERE json_extract(data, '$.amount_cents') > 0 AND game_id NOT IN (SELECT game_id FROM live_events WHERE type = 'game_voided')
