-- One row for each card that a game charged for, and did not take back. A voided game's sale counts only if
-- rematches kept its card, without a new charge, until a game that is not voided.
CREATE VIEW sales AS
WITH RECURSIVE
  voided(game_id) AS (SELECT game_id FROM live_events WHERE type = 'game_voided'),
  kept(game_id, card, rematch_id) AS (
    SELECT earlier.id, json_extract(sold.value, '$.card'), rematch.id
    FROM game_index AS rematch
    CROSS JOIN events AS created ON created.game_id = rematch.id AND created.seq = 1
    CROSS JOIN game_index AS earlier
      ON earlier.uuid = CASE WHEN json_valid(created.data) THEN json_extract(created.data, '$.rematch_of') END
    CROSS JOIN events AS sale ON sale.game_id = rematch.id AND sale.type = 'sale_recorded'
    CROSS JOIN json_each(CASE WHEN json_valid(sale.data) THEN sale.data END, '$.cards') AS sold
    WHERE +earlier.id IN (SELECT game_id FROM voided) AND json_extract(sold.value, '$.paid_cents') IS NULL),
  played_on(game_id, card) AS (
    SELECT game_id, card FROM kept WHERE rematch_id NOT IN (SELECT game_id FROM voided)
    UNION
    SELECT kept.game_id, kept.card FROM played_on JOIN kept ON kept.rematch_id = played_on.game_id AND kept.card = played_on.card)
SELECT game_id, CASE WHEN by_count IS NULL THEN card END AS card, player, seller, paid_cents
FROM (
  -- Beside max(), SQLite takes the other columns from the row that has the maximum.
  SELECT
    event.game_id,
    coalesce(json_extract(sold.value, '$.card'), json_extract(event.data, '$.card')) AS card,
    max(event.seq),
    event.player,
    json_extract(event.data, '$.by_count') AS by_count,
    json_extract(event.data, '$.seller') AS seller,
    json_extract(sold.value, '$.paid_cents') AS paid_cents
  FROM named_events AS event
  LEFT JOIN json_each(event.data, '$.cards') AS sold
  WHERE event.type IN ('sale_recorded', 'card_returned')
  GROUP BY event.game_id, card) AS sale
WHERE paid_cents IS NOT NULL
  AND (game_id NOT IN (SELECT game_id FROM voided) OR (game_id, sale.card) IN (SELECT game_id, card FROM played_on))
