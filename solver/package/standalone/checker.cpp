// Portable: packages carry this file, so it is C++11. See solver/rules/portable.h.

#include "solver/judge/output_check.cpp"
#include "solver/judge/route_check.cpp"
#include "solver/package/standalone/input_reader.h"
#include "solver/problems/output_format.cpp"
#include "solver/problems/output_matching.cpp"

namespace dunzou {

Message quotedLine(StringView line) {
    constexpr std::size_t longest = 160;
    std::string text = "\"";
    for (const char byte : line.substr(0, longest)) {
        const auto code = static_cast<unsigned char>(byte);
        const StringView digits = "0123456789ABCDEF";
        text += code >= ' ' && code <= '~' ? std::string(1, byte)
                                           : std::string{'\\', 'x', digits[code / 16], digits[code % 16]};
    }
    return text + (line.size() > longest ? "...\"" : "\"");
}

/// In the order of testlib's exit codes.
enum class Outcome { Accepted, WrongAnswer, BadFormat, JuryFault };

struct Report {
    Outcome outcome;
    Message reason;
};

/// Standard input if there is no path. A file that is not there is empty.
std::string readFile(const char* path, std::size_t most = std::string::npos) {
    std::FILE* const file = path != nullptr ? std::fopen(path, "rb") : stdin;
    if (file == nullptr)
        return {};
    std::string text = readAll(file, most);
    std::fclose(file);
    return text.erase(0, StringView(text).starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// The best score is taken from the jury's answer, whose route is replayed like the contestant's.
Report judge(const Problem& problem, const char* inputPath, const char* answerPath, const char* outputPath) {
    const std::string input = readFile(inputPath);
    const std::string answer = readFile(answerPath);
    const std::size_t mostBytes = (1 << 20) + 2 * (answer.size() + input.size());
    const std::string output = readFile(outputPath, mostBytes + 4);
    if (output.size() > mostBytes)
        return {Outcome::WrongAnswer, "the output is far longer than any right one"};
    bool isJurysTurn = false;
    try {
        InputReader cases(problem, input, false);
        OutputCheck jury(problem.output, answer, {});
        OutputCheck contestant(problem.output, output, {});
        while (const Level* level = cases.next()) {
            const Game game(*level);
            isJurysTurn = true;
            const Claim best = jury.checkCase(game, cases.caseNumber() - 1, nothing);
            isJurysTurn = false;
            contestant.checkCase(game, cases.caseNumber() - 1, best);
        }
        if (cases.caseNumber() == 0)
            return {Outcome::JuryFault, "the input holds no case"};
        contestant.checkEnd();
        return {Outcome::Accepted, Message("%1 case(s)").arg(cases.caseNumber())};
    } catch (const Verdict& verdict) {
        if (isJurysTurn)
            return {Outcome::JuryFault, "the jury's answer is wrong: " + verdict.message()};
        return {verdict.type == Verdict::Type::BadFormat ? Outcome::BadFormat : Outcome::WrongAnswer,
                verdict.message()};
    } catch (const Outdone&) {
        return {Outcome::JuryFault, "the output has a legal route that beats the jury's answer"};
    } catch (const InputFault& fault) {
        return {Outcome::JuryFault, "the input is wrong: " + fault.message};
    }
}

} // namespace dunzou

int main(int argc, char** argv) {
    using namespace dunzou;
    using Protocol = Problem::Protocol;
    const Problem problem = theProblem();
    const Protocol protocol = problem.protocol;
    Report report = argc < 4                       ? Report{Outcome::JuryFault, "three paths are needed"}
                    : protocol == Protocol::Kattis ? judge(problem, argv[1], argv[2], nullptr)
                    : protocol == Protocol::Hustoj ? judge(problem, argv[1], argv[2], argv[3])
                                                   : judge(problem, argv[1], argv[3], argv[2]);
    if (report.outcome == Outcome::BadFormat && protocol != Protocol::Testlib)
        report.outcome = Outcome::WrongAnswer;

    // Some judges go by nothing but how standard error opens.
    const std::array<const char*, 4> openings{{"ok", "wrong answer", "wrong output format", "FAIL"}};
    const auto code = static_cast<int>(report.outcome);
    std::fprintf(stderr, "%s %s\n", openings[code], report.reason.c_str());
    if (protocol != Protocol::Kattis || argc < 4)
        return code;
    if (std::FILE* const feedback = std::fopen((argv[3] + std::string("/judgemessage.txt")).c_str(), "w")) {
        std::fprintf(feedback, "%s %s\n", openings[code], report.reason.c_str());
        std::fclose(feedback);
    }
    return report.outcome == Outcome::JuryFault ? code : 42 + code;
}
