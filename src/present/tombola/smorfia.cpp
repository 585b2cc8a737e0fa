#include "present/tombola/smorfia.hpp"

#include <array>

namespace gamelog::present {

std::string_view smorfia(int number) {
  // Five a line, from 1. Where tradition is coarse, the milder of its wordings is used.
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

std::string meaning_after_call(int number, const Display& display) {
  return display.language->code == "it" ? fmt::format(" – {}", smorfia(number)) : "";
}

}  // namespace gamelog::present
