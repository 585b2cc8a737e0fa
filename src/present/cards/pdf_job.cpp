#include "present/cards/pdf_job.hpp"

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <system_error>

#include "core/text.hpp"
#include "system/descriptor.hpp"

namespace gamelog::present {
namespace {

/// Beside the program in a build folder, and in the libexec folder once installed.
std::string find_helper() {
  std::error_code ignored;
  const std::filesystem::path folder = std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
  for (const std::filesystem::path& path :
       {folder / "gamelog-pdf", folder / GAMELOG_HELPER_FOLDER / "gamelog-pdf"}) {
    if (access(path.c_str(), X_OK) == 0) return path;
  }
  fail(Code::write_failed,
       "the helper program gamelog-pdf is missing from {}; build or install gamelog again",
       quote(folder.string()));
}

pid_t start_helper(int input, int output, int messages) {
  std::string path = find_helper();
  std::array<char*, 2> arguments{path.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, messages, STDERR_FILENO);
  // Or it would hold the server's connections open.
  posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);
  pid_t helper = 0;
  const int error = posix_spawn(&helper, path.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    fail(Code::write_failed, "{} could not be started ({})", quote(path), system_error_message(error));
  return helper;
}

/// False once the helper has gone; its exit status then says why.
bool send_line(const Descriptor& socket, const JsonText& json) {
  const std::string line = json.text() + '\n';
  for (std::string_view left = line; !left.empty();) {
    const ssize_t sent = send(socket.get(), left.data(), left.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    left.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return true;
}

JsonText sheet_json(const PrintedSheet& sheet) {
  const auto table_json = [](const PrintedTable& table) {
    return JsonObject{
        {"thousandths",
         JsonText::list(table.widths, [](double width) { return static_cast<int>(width * 1000); })},
        {"rows", table.rows},
        {"heading_rows", table.heading_rows},
        {"to_fill_in", table.is_to_fill_in}};
  };
  return JsonObject{{"heading", sheet.heading},
                    {"subheading", sheet.subheading},
                    {"tables", JsonText::list(sheet.tables, table_json)}};
}

void send_job(const PdfJob& job, const Descriptor& socket, const ProgressReport& progress) {
  bool listening = send_line(
      socket,
      JsonObject{
          {"title", job.title}, {"paper", job.paper}, {"cards", job.cards}, {"sheets", job.sheets.size()}});
  for (const PrintedSheet& sheet : job.sheets) listening = listening && send_line(socket, sheet_json(sheet));
  for (std::int64_t index = 0; listening && index < job.cards; ++index) {
    const PrintedCard card = job.card(index);
    listening = send_line(socket, JsonObject{{"label", card.label},
                                             {"note", card.note},
                                             {"starts_page", card.starts_page},
                                             {"grid", grid_json(card.grid)}});
    if (progress) progress(index + 1, job.cards);
  }
}

Message warning_in(std::string_view line) {
  constexpr std::string_view mark = "missing: ";
  if (!line.starts_with(mark)) return located("gamelog-pdf", line);
  return message(
      "no installed font has a glyph for {}, so a box is printed instead; install a font that has it (Noto "
      "covers most scripts), and print again",
      line.substr(mark.size()));
}

}  // namespace

PdfJob read_pdf_job(const Field& request) {
  return {request["title"] ? clean_name(request["title"].raw_text(), phrase("the title")) : "",
          std::string(paper_names.at(request["paper"] ? request["paper"].choice(paper_names) : 0))};
}

std::vector<Message> render_pdf(const PdfJob& job, int descriptor, const ProgressReport& progress) {
  std::array<int, 2> ends{-1, -1};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    fail(Code::write_failed, "no pipe to the PDF helper could be made");
  const Descriptor messages = Descriptor::in_memory();
  pid_t helper = 0;
  {
    const Descriptor ours(ends[0]);
    helper = start_helper(Descriptor(ends[1]).get(), descriptor, messages.get());
    send_job(job, ours, progress);
  }
  int status = 0;
  while (waitpid(helper, &status, 0) < 0 && errno == EINTR) continue;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGPIPE) throw ReaderHasLeft();

  const std::string said = messages.read_from_start();
  std::vector<std::string> lines;
  for (const std::string_view line : words_of(said, "\n")) lines.push_back(escape_unprintable(line));
  if (status != 0)
    fail(Code::write_failed, "the PDF could not be written ({}); check the disk's space and try again",
         join(lines, "; "));
  std::vector<Message> warnings;
  std::ranges::transform(lines, std::back_inserter(warnings), warning_in);
  return warnings;
}

}  // namespace gamelog::present
