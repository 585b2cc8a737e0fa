#include "present/tombola/sayings.hpp"

#include <array>

// Five a line, from 1. Where tradition is coarse, the milder of its wordings is used.
namespace gamelog::present {

std::string_view smorfia(int number) {
  // clang-format off
  static constexpr std::array<std::string_view, 90> meanings{
      "l'Italia", "la bambina", "la gatta", "il maiale", "la mano",
      "quella che guarda in terra", "il vaso", "la Madonna", "la figliolanza", "i fagioli",
      "i topolini", "i soldati", "Sant'Antonio", "l'ubriaco", "il ragazzo",
      "il sedere", "la disgrazia", "il sangue", "la risata", "la festa",
      "la donna nuda", "il pazzo", "lo scemo", "le guardie", "Natale",
      "Sant'Anna", "il pitale", "i seni", "il padre dei bambini", "le palle del tenente",
      "il padrone di casa", "il capitone", "gli anni di Cristo", "la testa", "l'uccellino",
      "le nacchere", "il monaco", "le bastonate", "la corda al collo", "la noia",
      "il coltello", "il caffè", "la donna al balcone", "il carcere", "il vino buono",
      "i soldi", "il morto", "il morto che parla", "il pezzo di carne", "il pane",
      "il giardino", "la mamma", "il vecchio", "il cappello", "la musica",
      "la caduta", "il gobbo", "il cartoccio", "i peli", "il lamento",
      "il cacciatore", "il morto ammazzato", "la sposa", "la marsina", "il pianto",
      "le due zitelle", "il totano nella chitarra", "la zuppa cotta", "sottosopra", "il palazzo",
      "l'uomo senza valore", "la meraviglia", "l'ospedale", "la grotta", "Pulcinella",
      "la fontana", "i diavoli", "la bella figliola", "il ladro", "la bocca",
      "i fiori", "la tavola imbandita", "il maltempo", "la chiesa", "le anime del purgatorio",
      "la bottega", "i pidocchi", "i caciocavalli", "la vecchia", "la paura",
  };
  // clang-format on
  return meanings.at(number - 1);
}

std::string_view uk_call(int number) {
  // clang-format off
  static constexpr std::array<std::string_view, 90> calls{
      "Kelly's eye", "one little duck", "cup of tea", "knock at the door", "man alive",
      "half a dozen", "lucky seven", "garden gate", "doctor's orders", "Downing Street",
      "legs eleven", "one dozen", "unlucky for some", "Valentine's Day", "young and keen",
      "sweet sixteen", "dancing queen", "coming of age", "goodbye teens", "one score",
      "key of the door", "two little ducks", "thee and me", "two dozen", "duck and dive",
      "pick and mix", "gateway to heaven", "in a state", "rise and shine", "Burlington Bertie",
      "get up and run", "buckle my shoe", "all the threes", "ask for more", "jump and jive",
      "three dozen", "more than eleven", "Christmas cake", "those famous steps", "life begins",
      "time for fun", "Winnie the Pooh", "down on your knees", "droopy drawers", "halfway there",
      "up to tricks", "four and seven", "four dozen", "PC", "half a century",
      "tweak of the thumb", "weeks in a year", "stuck in the tree", "clean the floor", "snakes alive",
      "was she worth it?", "Heinz varieties", "make them wait", "Brighton line", "five dozen",
      "baker's bun", "tickety-boo", "tickle me", "red raw", "old age pension",
      "clickety click", "made in heaven", "saving grace", "either way up", "three score and ten",
      "bang on the drum", "six dozen", "queen bee", "candy store", "strive and strive",
      "trombones", "Sunset Strip", "heaven's gate", "one more time", "eight and blank",
      "stop and run", "straight on through", "time for tea", "seven dozen", "staying alive",
      "between the sticks", "Torquay in Devon", "all the eights", "nearly there", "top of the shop",
  };
  // clang-format on
  return calls.at(number - 1);
}

std::string saying_after_call(int number, Style style, const Display& display) {
  const std::string_view language = display.language->code;
  if (language == "it") return fmt::format(" – {}", smorfia(number));
  return language == "en" && style == Style::uk ? fmt::format(" – {}", uk_call(number)) : "";
}

}  // namespace gamelog::present
