#include "core/currency.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "core/text.hpp"
#include "core/util.hpp"

namespace gamelog {
namespace {

struct Known {
  std::string_view shown;
  /// What else people write for it, case-folded.
  std::string_view names{};
  /// A sign that it shares with other currencies.
  std::string_view also{};
};

constexpr std::array known{
    Known{"€", "eur euro euros euri евро"},
    Known{"£", "gbp pound pounds quid sterlina sterline libra libras фунт фунта фунтов"},
    Known{"$",
          "usd us$ dollar dollars dollaro dollari dólar dólares dolares peso pesos доллар доллара долларов"},
    Known{"₹", "inr rs ₨ rupee rupees rupie rupias"},
    Known{"₽", "rub ruble rubles rouble roubles р руб рубль рубля рублей"},
    Known{"¥", "jpy yen 円"},
    Known{"CHF", "fr sfr franc francs franken franco franchi"},
    Known{"CNY", "yuan 元", "¥"},
    Known{"CAD", "c$ ca$", "$"},
    Known{"AUD", "a$ au$", "$"},
    Known{"NZD", "nz$", "$"},
    Known{"MXN", "", "$"},
    Known{"ARS", "", "$"},
    Known{"R$", "brl reais"},
    Known{"kr", "kronor kroner"},
    Known{"SEK", "", "kr"},
    Known{"NOK", "", "kr"},
    Known{"DKK", "", "kr"},
    Known{"zł", "pln zl zloty"},
    Known{"Kč", "czk"},
    Known{"HUF", "forint"},
    Known{"ZAR", "rand"},
    Known{"RON", "lei"},
    Known{"MYR", "rm ringgit"},
    Known{"IDR", "rp rupiah"},
    Known{"₴", "uah грн"},
};

constexpr std::array hundredths{Known{"", "c ct ¢ cent cents centesimi centimes céntimos centimos"},
                                Known{"£", "p pence penny"}, Known{"₹", "paise"}, Known{"₽", "коп копеек"}};

constexpr std::string_view other_signs = "₺ ₩ ₪ ₱ ₦ ฿ ₫ ₸ ₾ ₼ ֏ ₡ ₲ ₵ ৳";

/// The rest of ISO 4217.
constexpr std::string_view other_codes =
    "AED AFN ALL AMD AOA AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BSD BTN BWP BYN BZD CDF CLP COP CRC CUP "
    "CVE DJF DOP DZD EGP ERN ETB FJD FKP GEL GHS GIP GMD GNF GTQ GYD HKD HNL HTG ILS IQD IRR ISK JMD JOD "
    "KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK "
    "MZN NAD NGN NIO NPR OMR PAB PEN PGK PHP PKR PYG QAR RSD RWF SAR SBD SCR SDG SGD SHP SLE SOS SRD "
    "SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UGX UYU UZS VES VND VUV WST XAF XCD XOF XPF YER ZMW";

/// These are codes only in capitals, since a pen and a cup are goods.
constexpr std::string_view everyday_words = "all bam bob cop cup dop gel mad mop pen php sos top try";

/// They may be part of an amount, which is then not one that can be read.
constexpr std::string_view amount_words =
    "k m a one two five ten twenty fifty hundred thousand million lakh lakhs crore un due cinque dieci venti "
    "cinquanta cento mille mila cinco diez veinte cincuenta cien mil тыс us swiss canadian australian indian "
    "british sterling svizzeri";

constexpr std::string_view digits = "0123456789";

bool is_among(std::string_view list, std::string_view word) { return contains(words_of(list), word); }

std::vector<std::string> words_beside_numbers(std::string_view text) {
  const std::string plain =
      replace_all(replace_all(with_single_spaces(fold_width(text)), "–", "-"), "’", "'");
  const std::vector<std::string_view> words = words_of(plain, "0123456789 .,;:'+-/()");
  return {words.begin(), words.end()};
}

bool is_a_unit(const std::string& word) { return unit_called(word).has_value(); }

}  // namespace

std::optional<Unit> unit_called(std::string_view word) {
  if (word.ends_with('.')) word.remove_suffix(1);
  if (word.empty()) return std::nullopt;
  const std::string folded = fold_case(word);
  for (const Known& each : known) {
    if (folded == fold_case(each.shown) || is_among(each.names, folded)) return Unit{std::string(each.shown)};
  }
  for (const Known& each : hundredths) {
    if (is_among(each.names, folded))
      return Unit{each.shown.empty() ? Currency() : Currency(each.shown), true};
  }
  std::string code(word);
  for (char& letter : code) letter = static_cast<char>(std::toupper(letter & 0xFF));
  const bool is_a_code = is_among(other_codes, code) && (code == word || !is_among(everyday_words, folded));
  const bool is_a_dollar =
      code.size() <= 3 && code.ends_with('$') &&
      std::all_of(code.begin(), code.end() - 1, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
  if (is_a_code || is_a_dollar || is_among(other_signs, word)) return Unit{code};
  return std::nullopt;
}

bool is_same_currency(std::string_view first, std::string_view second) {
  return first == second || std::ranges::any_of(known, [&](const Known& each) {
           return (each.shown == first && each.also == second) ||
                  (each.shown == second && each.also == first);
         });
}

bool looks_like_amount(std::string_view text) {
  const std::vector<std::string> words = words_beside_numbers(text);
  const bool has_number = fold_width(text).find_first_of(digits) != std::string::npos ||
                          (words.size() > 1 && is_a_unit(words.back()));
  return has_number && std::ranges::all_of(words, [](const std::string& word) {
           return is_a_unit(word) || is_among(amount_words, fold_case(word));
         });
}

bool mentions_money(std::string_view text) {
  const std::vector<std::string> words = words_beside_numbers(text);
  return text.find_first_of(digits) != std::string_view::npos && std::ranges::any_of(words, is_a_unit);
}

}  // namespace gamelog
