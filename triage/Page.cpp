// The body of the HTML report. Page.html has its frame, style and script.

#include "support/Indices.h"
#include "triage/Overview.h"
#include "triage/Render.h"

#include <ctime>
#include <set>

namespace lockstep {

static constexpr StringRef frame =
#include "triage/Page.html.inc"
    ;

namespace {
/// Text that is safe to put in a page. A plain string becomes one by escaping.
struct Html {
  Html() = default;
  Html(const std::string &plain) : Html(StringRef(plain)) {}
  Html(const char *plain) : Html(StringRef(plain)) {}
  Html(StringRef plain) {
    llvm::raw_string_ostream out(markup);
    llvm::printHTMLEscaped(toUTF8(plain), out);
  }
  Html(std::integral auto number) : markup(std::to_string(number)) {}

  void operator+=(const Html &more) { markup += more.markup; }

  std::string markup;
};
} // namespace

/// As `text`, where only the format may hold markup.
template <typename... Parts>
static Html html(const char *format, const Parts &...parts) {
  Html whole;
  whole.markup = text(format, Html(parts).markup...);
  return whole;
}

//===----------------------------------------------------------------------===//
// The witness
//===----------------------------------------------------------------------===//

static Html drawPanel(const Panel &panel) {
  bool isMisshapen = panel.actualShape != panel.expectedShape;
  size_t width = panel.expectedShape.empty()
                     ? 1
                     : std::max<int64_t>(panel.expectedShape.back(), 1);
  Html rows;
  for (auto [i, expected] : llvm::enumerate(panel.expected)) {
    rows += html(i % width == 0 ? "<tr>" : "");
    if (llvm::is_contained(panel.wrong, static_cast<int64_t>(i)) &&
        i < panel.actual.size())
      rows += html("<td class=wrong>{0}<small>not {1}</small>", panel.actual[i],
                   expected);
    else
      rows += html("<td>{0}", expected);
  }
  Html shapes =
      html("<div class=reproduces>shape [{0}], not [{1}]; it should hold</div>",
           joinInts(panel.actualShape), joinInts(panel.expectedShape));
  return html(R"(<div class="panel{0}">{1}{2}<table>{3}</table></div>)",
              isMisshapen || !panel.wrong.empty() ? " wrong" : "", panel.device,
              isMisshapen ? shapes : Html(), rows);
}

/// A row of panels runs along the grid's last axis.
static Html drawWitness(ArrayRef<Panel> panels) {
  Html rows;
  while (!panels.empty()) {
    size_t length = 1 + panels.drop_front()
                            .take_until([](const Panel &panel) {
                              return panel.device.ends_with(", 0)");
                            })
                            .size();
    Html row;
    for (const Panel &panel : panels.take_front(length))
      row += drawPanel(panel);
    rows += html("<div class=devices>{0}</div>", row);
    panels = panels.drop_front(length);
  }
  return html("<h2>What the output holds</h2>{0}", rows);
}

//===----------------------------------------------------------------------===//
// The list
//===----------------------------------------------------------------------===//

/// The version matrix has a column for each of these.
static std::vector<CompilerName> compilersOf(ArrayRef<Finding> findings) {
  Finding all;
  for (const Finding &finding : findings) {
    all.record({finding.compiler});
    for (const Replay &replay : finding.replays)
      all.record(replay);
  }
  std::vector<CompilerName> names;
  for (const Replay &replay : all.replays)
    if (names.empty() || names.back().str() != replay.compiler.str())
      names.push_back(replay.compiler);
  return names;
}

static Html drawStatus(const Finding &finding, const CompilerName &compiler) {
  for (const Replay &replay : finding.replays)
    if (replay.compiler.str() == compiler.str())
      return html(R"(<span class="{0}" title="{1}">{0}</span>)",
                  nameOf(replay.status), replay.message);
  return html(finding.compiler.str() == compiler.str()
                  ? "<span class=reproduces>found</span>"
                  : "<span class=unknown>not tried</span>");
}

static std::string passOf(const Finding &finding) {
  return finding.cause.pass.empty() ? "parser" : finding.cause.pass;
}
static std::string verdictOf(const Finding &finding) {
  return nameOf(finding.cause.verdict).str();
}
static std::string familyOf(const Finding &finding) {
  return finding.origin.family.value_or("files");
}

static Html drawFinding(const Finding &finding, size_t rank,
                        ArrayRef<CompilerName> compilers) {
  Html tags, statuses;
  for (auto [applies, tag] : {std::pair(finding.isFlaky, "flaky"),
                              {finding.isOnBadInput, "ill-formed input"},
                              {!finding.isReduced, "not fully reduced"}})
    if (applies)
      tags += html("<span class=tag>{0}</span>", tag);
  for (const CompilerName &compiler : compilers)
    statuses += drawStatus(finding, compiler);
  Html summary = html(
      R"(<summary class=row><span class=rank>{0}</span><span class="verdict {1}">{1}</span>)"
      "<span class=what><b>{2}</b> {3}{4}</span>"
      "<span class=number>{5}</span><span class=number>{6}</span>{7}</summary>",
      rank, verdictOf(finding), passOf(finding),
      llvm::join(finding.cause.features, ", "), tags, finding.numOps,
      finding.count, statuses);

  Html body =
      html("<p class=faint>{0} &middot; first seen {1}, last {2}</p>"
           "<h2>What is wrong</h2><pre>{3}\n{4}</pre>{5}"
           "<h2>Command</h2><pre>mlir-opt case.mlir {6}</pre>"
           "<div class=sides><div><h2>Before</h2><pre>{7}</pre></div>"
           "<div><h2>After</h2><pre>{8}</pre></div></div>",
           finding.id, finding.firstSeen, finding.lastSeen, finding.message,
           showDetails(finding.details),
           finding.picture.empty() ? Html() : drawWitness(finding.picture),
           finding.job.pipeline.commandLine(), finding.job.text,
           finding.after.empty() ? "There is no output." : finding.after);
  return html(
      R"(<details id="{0}" data-verdict="{1}" data-pass="{2}" data-family="{3}">)"
      "\n{4}\n<article>{5}</article></details>\n",
      finding.id, verdictOf(finding), passOf(finding), familyOf(finding),
      summary, body);
}

static Html drawMenu(StringRef name, ArrayRef<Finding> findings,
                     std::string (*valueOf)(const Finding &)) {
  std::set<std::string> values;
  for (const Finding &finding : findings)
    values.insert(valueOf(finding));
  Html options;
  for (const std::string &value : values)
    options += html(R"(<option value="{0}">{0})", value);
  return html(
      R"(<select name={0} aria-label={0}><option value="">any {0}{1}</select>)",
      name, options);
}

//===----------------------------------------------------------------------===//
// The header
//===----------------------------------------------------------------------===//

/// How many findings there were at each time, and how many miscompiles.
static Html drawGrowth(ArrayRef<Finding> findings) {
  constexpr int64_t width = 380, top = 12, bottom = 92;
  std::vector<std::pair<int64_t, const Finding *>> sightings;
  for (const Finding &finding : findings)
    if (std::tm parts{}; strptime(finding.firstSeen.c_str(), "%FT%TZ", &parts))
      sightings.emplace_back(timegm(&parts), &finding);
  if (sightings.empty())
    return {};
  llvm::sort(sightings);
  int64_t start = sightings.front().first,
          span = std::max<int64_t>(sightings.back().first - start, 1);

  Html lines;
  for (bool isForAll : {true, false}) {
    std::string path = text("M0 {0}", bottom);
    int64_t count = 0, y = bottom;
    for (auto [time, finding] : sightings)
      if (isForAll || finding->cause.verdict == Verdict::Miscompile) {
        y = bottom - ++count * (bottom - top) / std::ssize(sightings);
        path += text("H{0}V{1}", (time - start) * width / span, y);
      }
    if (isForAll || (count > 0 && count < std::ssize(sightings)))
      lines += html(
          R"(<path class="{0}" d="{1}H{2}"/><text class="{0}" x="{3}" y="{4}">{5}</text>)",
          isForAll ? "all" : "miscompile", path, width, width + 6,
          isForAll ? y : std::max(y + 4, top + 13),
          counted(count, isForAll ? "finding" : "miscompile"));
  }
  return html(
      R"(<figure><figcaption>Findings over time</figcaption>)"
      R"(<svg viewBox="-2 0 490 110" width="490" role="img" aria-label="Findings over time">)"
      R"(<path class="axis" d="M0 {0}H{1}"/>{2}<text y="107">{3}</text>)"
      R"(<text x="{1}" y="107" text-anchor="end">{4}</text></svg></figure>)",
      bottom, width, lines, sightings.front().second->firstSeen,
      sightings.back().second->firstSeen);
}

static Html drawHeader(ArrayRef<Finding> findings) {
  std::map<Verdict, int64_t> counts;
  for (const Finding &finding : findings)
    ++counts[finding.cause.verdict];
  Html totals;
  for (auto [verdict, count] : counts)
    totals += html("<span><b>{0}</b>{1}</span>", count, nameOf(verdict));
  return html("<header><div><h1>Lockstep: {0}</h1><div class=totals>{1}</div>"
              "</div>{2}</header>\n",
              counted(std::ssize(findings), "finding"), totals,
              drawGrowth(findings));
}

std::string renderPage(ArrayRef<Finding> findings) {
  std::vector<CompilerName> compilers = compilersOf(findings);
  Html columns, list;
  for (const CompilerName &compiler : compilers)
    columns += html("<span>{0}</span>", compiler.str());
  for (auto [i, finding] : llvm::enumerate(findings))
    list += drawFinding(finding, i + 1, compilers);
  Html body = html(
      "{0}<form><input type=search name=search aria-label=Search "
      R"(placeholder="Search passes, ops and messages">{1}{2}{3})"
      "<output name=shown class=faint></output></form>\n"
      R"(<main><div class="row heading"><span class=rank>#</span>)"
      "<span class=verdict>Verdict</span><span class=what>Pass and cause</span>"
      "<span class=number>Ops</span><span class=number>Count</span>{4}</div>\n"
      "{5}</main>",
      drawHeader(findings), drawMenu("verdict", findings, verdictOf),
      drawMenu("pass", findings, passOf),
      drawMenu("family", findings, familyOf), columns, list);
  auto [head, tail] = frame.split("<!-- findings -->");
  return head.str() + body.markup + tail.str();
}

} // namespace lockstep
