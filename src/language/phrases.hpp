#pragma once

#include "language/display.hpp"

// Everything that the terminal, the reports and the printed cards say to a room.
namespace gamelog::say {

// Any game
inline constexpr Phrase game_title{"Game {}", "Partita {}"};
inline constexpr Phrase move{"move {}", "mossa {}"};
inline constexpr Phrase playing{"playing", "in corso"};
inline constexpr Phrase finished{"finished", "finita"};
inline constexpr Phrase ended{"ended early", "interrotta"};
inline constexpr Phrase created{"New game of {}.", "Nuova partita di {}."};
inline constexpr Phrase players_are{"Players: {}.", "Giocatori: {}."};
inline constexpr Phrase joined{"{} joins.", "Entra {}."};
inline constexpr Phrase renamed{"{} is now called {}.", "{} ora si chiama {}."};
inline constexpr Phrase undone{"Move {} is undone.", "La mossa {} è annullata."};
inline constexpr Phrase undone_mark{"(undone)", "(annullata)"};
inline constexpr Phrase taken_back{"Taken back: {}", "Annullato: {}"};
inline constexpr Phrase repeated{"That key was used before, so nothing was added. The reply was:",
                                 "Quella chiave è già stata usata: nulla è stato aggiunto. La risposta era:"};
inline constexpr Phrase game_finished{"The game is finished.", "La partita è finita."};
inline constexpr Phrase game_ended{"The game is ended early.", "La partita è interrotta."};
inline constexpr Phrase winner{"Winner: {}", "Vince: {}"};
inline constexpr Phrase winners{"Winners: {}", "Vincono: {}"};
inline constexpr Phrase and_more{"{} and {} more", "{} e altri {}"};

// Headings
inline constexpr Phrase player{"Player", "Giocatore"};
inline constexpr Phrase place{"Place", "Posto"};
inline constexpr Phrase total{"Total", "Totale"};
inline constexpr Phrase prize{"Prize", "Premio"};
inline constexpr Phrase prizes{"Prizes", "Premi"};
inline constexpr Phrase card{"Card", "Cartella"};
inline constexpr Phrase cards{"Cards", "Cartelle"};
inline constexpr Phrase call{"Call", "Estrazione"};
inline constexpr Phrase number{"Number", "Numero"};
inline constexpr Phrase amount{"Amount", "Importo"};
inline constexpr Phrase goods{"Goods", "In natura"};
inline constexpr Phrase owed_to{"Owed to", "Spetta a"};
inline constexpr Phrase payouts{"Who is owed what", "A chi spetta cosa"};
inline constexpr Phrase hole{"Hole", "Buca"};
inline constexpr Phrase holes_played{"Holes", "Buche"};
inline constexpr Phrase holes_in_one{"Holes in one", "Buche in uno"};
inline constexpr Phrase round_short{"R{}", "G{}"};
inline constexpr Phrase round{"Round {}", "Giro {}"};
inline constexpr Phrase rounds{"Rounds", "Giri"};
inline constexpr Phrase best{"Best", "Migliore"};
inline constexpr Phrase average{"Average", "Media"};
inline constexpr Phrase leaderboard{"Leaderboard", "Classifica"};
inline constexpr Phrase scorecard{"Scorecard", "Punteggi"};
inline constexpr Phrase running_totals{"Running totals", "Totali progressivi"};

// Tombola and bingo
inline constexpr Phrase line{"line", "linea"};
inline constexpr Phrase two_lines{"two lines", "due linee"};
inline constexpr Phrase full_house{"full house", "cartella piena"};
inline constexpr Phrase card_title{"Card {}", "Cartella {}"};
inline constexpr Phrase one_card{"card {}", "cartella {}"};
inline constexpr Phrase some_cards{"cards {}", "cartelle {}"};
inline constexpr Phrase strip{"strip {}", "serie {}"};
inline constexpr Phrase shop_card{"a shop-bought card", "una cartella acquistata"};
inline constexpr Phrase prizes_are{"Prizes: {}.", "Premi: {}."};
inline constexpr Phrase pot_is{"Pot: {}.", "Montepremi: {}."};
inline constexpr Phrase stocked{"Cards in the stock: {}.", "Cartelle in dotazione: {}."};
inline constexpr Phrase holds{"{} has {}.", "{} ha: {}."};
inline constexpr Phrase sold{"Sold: {}.", "Vendute: {}."};
inline constexpr Phrase dealt_to_many{"{} cards go to {} players.", "{} cartelle vanno a {} giocatori."};
inline constexpr Phrase late{"Late: they compete from the next number on.",
                             "In ritardo: giocano dal prossimo numero."};
inline constexpr Phrase returned{"Out of play again: {}.", "Di nuovo fuori gioco: {}."};
inline constexpr Phrase draw_opened{"The draw is open.", "L'estrazione è aperta."};
inline constexpr Phrase draw_opened_with{"The draw is open, with the salt \"{}\".",
                                         "L'estrazione è aperta, con la parola \"{}\"."};
inline constexpr Phrase drawn{"Call {}: {}", "Estrazione {}: {}"};
inline constexpr Phrase by_hand{"(by hand)", "(a mano)"};
inline constexpr Phrase passed_over{"No card is left to win {}, so it is passed over.",
                                    "Nessuna cartella può più vincere {}: si passa oltre."};
inline constexpr Phrase open_prize{"Open prize: {}", "Premio in palio: {}"};
inline constexpr Phrase so_many_of_90{"{} of 90", "{} su 90"};
inline constexpr Phrase last_numbers{"last: {}", "ultimi: {}"};
inline constexpr Phrase one_is_one_away{"1 card is one number away", "a 1 cartella manca un numero"};
inline constexpr Phrase some_are_one_away{"{} cards are one number away", "a {} cartelle manca un numero"};
inline constexpr Phrase nothing_sold{
    "No card is sold yet, so none can win: gamelog sell 1-450",
    "Nessuna cartella è venduta, quindi nessuna può vincere: gamelog sell 1-450"};
inline constexpr Phrase no_pot{"Set the pot before the first prize falls: gamelog prizes --pot 100",
                               "Fissa il montepremi prima del primo premio: gamelog prizes --pot 100"};
inline constexpr Phrase in_play{"Cards in play: {}", "Cartelle in gioco: {}"};
inline constexpr Phrase and_board{" and the cartellone", " più il cartellone"};
inline constexpr Phrase sold_of{"{} of {} sold", "{} vendute su {}"};
inline constexpr Phrase from_bag{"numbers from a real bag", "numeri dal sacchetto"};
inline constexpr Phrase claims_late{"prizes must be claimed", "i premi vanno chiamati"};
inline constexpr Phrase claims_strict{"prizes must be claimed at once", "i premi vanno chiamati subito"};
inline constexpr Phrase unnamed{"(no name)", "(senza nome)"};
inline constexpr Phrase on_so_many{"It is on {} of {} cards.", "È su {} cartelle su {}."};
inline constexpr Phrase commitment{"Commitment:   {}", "Impegno:      {}"};
inline constexpr Phrase cards_digest{"Cards digest: {}", "Impronta:     {}"};
inline constexpr Phrase salt{"Salt:         {}", "Parola:       {}"};
inline constexpr Phrase secret{"Secret:       {}", "Segreto:      {}"};
inline constexpr Phrase numbers_drawn{"Numbers drawn: {}", "Numeri estratti: {}"};

// Checking a card
inline constexpr Phrase row_had{"row {} had {} numbers at call {}",
                                "la riga {} aveva {} numeri all'estrazione {}"};
inline constexpr Phrase row_complete{"row {} was complete at call {}",
                                     "la riga {} era completa all'estrazione {}"};
inline constexpr Phrase rows_complete{"rows {} and {} were complete at call {}",
                                      "le righe {} e {} erano complete all'estrazione {}"};
inline constexpr Phrase card_complete{"the card was complete at call {}",
                                      "la cartella era completa all'estrazione {}"};
inline constexpr Phrase row_lacks{"row {} lacks {}", "alla riga {} manca: {}"};
inline constexpr Phrase rows_lack{"rows {} and {} lack {}", "alle righe {} e {} manca: {}"};
inline constexpr Phrase card_lacks{"the card lacks {}", "alla cartella manca: {}"};
inline constexpr Phrase so_many_of{"{} of {}", "{} tra {}"};
inline constexpr Phrase has_prize{"Card {} has {}: {}; this is call {}.",
                                  "La cartella {} ha {}: {}; siamo all'estrazione {}."};
inline constexpr Phrase has_no_prize{"Card {} has no {}: {}; this is call {}.",
                                     "La cartella {} non ha {}: {}; siamo all'estrazione {}."};
inline constexpr Phrase too_late{"Too late: the last number is no part of it.",
                                 "Troppo tardi: l'ultimo numero non ne fa parte."};
inline constexpr Phrase not_eligible{
    "It cannot take this prize now: it has won it before, or has only just come in.",
    "Ora non può prendere questo premio: lo ha già vinto, o è appena entrata."};
inline constexpr Phrase won{"won", "vinto"};

// Minigolf
inline constexpr Phrase course{"Holes: {}", "Buche: {}"};
inline constexpr Phrase club_course{"Rounds: {} · holes: {} · cap: {}", "Giri: {} · buche: {} · massimo: {}"};
inline constexpr Phrase season{"season: {}", "stagione: {}"};
inline constexpr Phrase missed{"Hole {}, stroke {}: {} misses.", "Buca {}, colpo {}: {} sbaglia."};
inline constexpr Phrase holed{"Hole {}, stroke {}: {} is in!", "Buca {}, colpo {}: {} è in buca!"};
inline constexpr Phrase hole_scores{"Hole {}: {}.", "Buca {}: {}."};
inline constexpr Phrase run_of_scores{"{}, holes {}–{}: {}.", "{}, buche {}–{}: {}."};
inline constexpr Phrase scores_entered{"Scores entered: {}.", "Punteggi inseriti: {}."};
inline constexpr Phrase cleared{"cleared", "cancellato"};
inline constexpr Phrase withdrew{"{} withdraws.", "{} si ritira."};
inline constexpr Phrase withdrawn{"withdrawn", "ritiro"};
inline constexpr Phrase came_back{"{} is back in the match.", "{} rientra in gara."};
inline constexpr Phrase reopened{"A card is incomplete again, so the match goes on.",
                                 "Una scheda è di nuovo incompleta: la gara continua."};
inline constexpr Phrase next_turn{"Next: {}, hole {}, stroke {}", "Tocca a {}: buca {}, colpo {}"};
inline constexpr Phrase so_far{"{}: {} after {} of {} holes, place {}",
                               "{}: {} dopo {} buche su {}, posto {}"};
inline constexpr Phrase standings_title{"Standings: {}", "Classifica: {}"};
inline constexpr Phrase by_average{"Matches: {}. By the average of all complete rounds.",
                                   "Gare: {}. Per media di tutti i giri completi."};
inline constexpr Phrase by_best{
    "Matches: {0}. By the average of each player's best {1} rounds; players with fewer come last.",
    "Gare: {0}. Per media dei {1} giri migliori; chi ne ha meno è in fondo."};

// The play loop
inline constexpr Phrase show_cards_question{
    "Show the players' cards and the cartellone? y/n :",
    "Vuoi vedere le cartelle dei giocatori e quelle del cartellone? y/n :"};
inline constexpr Phrase show_own_cards_question{"Show the players' cards? y/n :", show_cards_question.it};
inline constexpr Phrase draw_prompt{"Press Enter to draw:", "Premi Invio per estrarre:"};
inline constexpr Phrase ball_prompt{"The ball's number:", "Il numero estratto:"};
inline constexpr Phrase draw_keys{
    "Enter draws · a number is a ball from the bag\ny cards · b board · check CARD",
    "Invio estrae · un numero scritto è preso dal sacchetto\ny cartelle · b tabellone · verifica CARTELLA"};
inline constexpr Phrase bag_keys{
    "Type each ball's number · y cards · b board · check CARD",
    "Scrivi ogni numero estratto · y cartelle · b tabellone · verifica CARTELLA"};
inline constexpr Phrase salt_key{"Before the first number: salt WORD lets the room fix the order",
                                 "Prima del primo numero: parola PAROLA fa fissare l'ordine alla sala"};
inline constexpr Phrase sell_key{"Before the first number: sell 1-450 puts sold cards into play",
                                 "Prima del primo numero: vendi 1-450 mette in gioco le cartelle vendute"};
inline constexpr Phrase salt_noted{"The first number will be drawn with that salt.",
                                   "Il primo numero sarà estratto con questa parola."};
inline constexpr Phrase bad_entry{"Give each card, or each number from 1 to 90, once.",
                                  "Scrivi ogni cartella, o ogni numero da 1 a 90, una volta sola."};
inline constexpr Phrase claim_keys{"claim CARD... · for a shop-bought card: numbers 4 25 [NAME]",
                                   "vincita CARTELLA... · per una cartella acquistata: numeri 4 25 [NOME]"};
inline constexpr Phrase stroke_keys{"Enter or m is a miss · i is in · t shows the table",
                                    "Invio o m: fuori · i: in buca · t mostra la tabella"};
inline constexpr Phrase club_keys{
    "One score a player: x is a pick-up, - leaves it as it is · t table\n"
    "hole N [ROUND] goes to a hole · group NAME, NAME... picks the players",
    "Un punteggio a testa: x raccolta, - lascia com'è · t tabella\n"
    "buca N [GIRO] va a una buca · gruppo NOME, NOME... sceglie i giocatori"};
inline constexpr Phrase common_keys{"u undoes · q leaves · ? help. Every move is saved at once.",
                                    "u annulla · q esce · ? aiuto. Ogni mossa è salvata subito."};
inline constexpr Phrase stroke_prompt{"Hole {}, {}, stroke {} – miss or in? m/i :",
                                      "Buca {}, {}, colpo {} – fuori o in buca? m/i :"};
inline constexpr Phrase scores_prompt{"Hole {} – {} :", "Buca {} – {} :"};
inline constexpr Phrase group_done{"These cards are full. Type group NAME..., or a hole to correct:",
                                   "Schede complete. Scrivi gruppo NOME..., o una buca da correggere:"};
inline constexpr Phrase not_understood{"{} is not understood; ? lists what you can type.",
                                       "{} non è un comando; ? mostra i comandi."};
inline constexpr Phrase played_elsewhere{"Meanwhile, somebody else played:",
                                         "Intanto ha giocato qualcun altro:"};
inline constexpr Phrase saved{"Everything is saved. Go on with: gamelog resume --game {}",
                              "È tutto salvato. Per continuare: gamelog resume --game {}"};
inline constexpr Phrase after_the_end{
    "Results: gamelog export · next game: gamelog rematch · a mistake: gamelog undo",
    "Risultati: gamelog export · ancora: gamelog rematch · errore: gamelog undo"};
inline constexpr Phrase already_out{"{} is already out, since call {}.",
                                    "Il {} è già uscito, all'estrazione {}."};
inline constexpr Phrase all_out{
    "All 90 numbers are out. Take the last claims, or leave and run `gamelog end`.",
    "Sono usciti tutti i 90 numeri. Registra le ultime vincite, o esci e dai `gamelog end`."};
inline constexpr Phrase no_such_ball{"The numbers go from 1 to 90.", "I numeri vanno da 1 a 90."};
inline constexpr Phrase ball_needed{"This game is drawn from a real bag: type the ball's number.",
                                    "In questa partita si estrae dal sacchetto: scrivi il numero."};
inline constexpr Phrase nothing_to_undo{"There is nothing to undo.", "Non c'è nulla da annullare."};
inline constexpr Phrase moved_on{"The game has moved on, so that was not entered.",
                                 "La partita è andata avanti: non è stato registrato."};
inline constexpr Phrase no_such_card{
    "That card is not in play. A forgotten sale: gamelog sell CARD --late",
    "Quella cartella non è in gioco. Vendita dimenticata: gamelog sell N --late"};
inline constexpr Phrase claim_refused{"The claim does not stand, and nothing was awarded.",
                                      "La vincita non è valida: nessun premio assegnato."};
inline constexpr Phrase not_out{"Not drawn: {}.", "Non estratti: {}."};
inline constexpr Phrase numbers_needed{"{} takes {} numbers.", "Per {} servono {} numeri."};
inline constexpr Phrase bad_scores{"Give {1} scores, one a player: from 1 to the cap of {0}, x, or -.",
                                   "Scrivi {1} punteggi, uno a testa: da 1 al massimo di {0}, x oppure -."};
inline constexpr Phrase no_such_player{"Nobody here is called {}.", "Nessuno qui si chiama {}."};

}  // namespace gamelog::say
