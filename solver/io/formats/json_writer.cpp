#include "solver/io/formats/json_writer.h"

#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

namespace dunzou {

/// An output stream of RapidJSON's, which adds blanks to what the library writes.
struct JsonWriter::Output {
    // NOLINTBEGIN(readability-identifier-naming)
    using Ch = char;

    void Put(char byte) {
        // The blanks that are due stand before the next token, but after its separator.
        if (!blanks.empty() && byte != ',' && byte != ':') {
            sink << blanks;
            blanks.clear();
        }
        sink << std::string_view(&byte, 1);
    }
    static void Flush() {}
    // NOLINTEND(readability-identifier-naming)

    struct Container {
        Spacing spacing;
        bool isEmpty = true;
    };

    void breakLine() { blanks.assign(1, '\n').append(2 * indentation, ' '); }

    /// Returns the writer for a key or a value, once the blanks before that are settled.
    rapidjson::Writer<Output>& next() {
        if (std::exchange(isAfterKey, false)) {
            blanks = " ";
        } else if (!open.empty()) {
            const bool isFirst = std::exchange(open.back().isEmpty, false);
            if (open.back().spacing == Spacing::Lines)
                breakLine();
            else if (open.back().spacing == Spacing::Inline && !isFirst && blanks.empty())
                blanks = " ";
        }
        return writer;
    }

    void fill(Spacing spacing, const std::function<void()>& writeItems) {
        const std::size_t step = spacing == Spacing::Lines ? 1 : 0;
        open.push_back({spacing});
        indentation += step;
        writeItems();
        indentation -= step;
        if (spacing == Spacing::Lines && !open.back().isEmpty)
            breakLine();
        open.pop_back();
    }

    explicit Output(TextSink& out) : sink(out), writer(*this) {}

    TextSink& sink;
    rapidjson::Writer<Output> writer;
    std::vector<Container> open;
    std::size_t indentation = 0;
    std::string blanks;
    bool isAfterKey = false;
};

JsonWriter::JsonWriter(TextSink& out) : output_(std::make_unique<Output>(out)) {}

JsonWriter::~JsonWriter() = default;

std::string JsonWriter::collect(const std::function<void(JsonWriter&)>& write) {
    return TextSink::collect([&](TextSink& out) {
        JsonWriter json(out);
        write(json);
    });
}

JsonWriter& JsonWriter::key(std::string_view name) {
    writeString(name);
    output_->isAfterKey = true;
    return *this;
}

void JsonWriter::object(Spacing spacing, const std::function<void()>& writeMembers) {
    output_->next().StartObject();
    output_->fill(spacing, writeMembers);
    output_->writer.EndObject();
}

void JsonWriter::array(Spacing spacing, const std::function<void()>& writeElements) {
    output_->next().StartArray();
    output_->fill(spacing, writeElements);
    output_->writer.EndArray();
}

void JsonWriter::breakLine() {
    output_->breakLine();
}

void JsonWriter::writeNull() {
    output_->next().Null();
}

void JsonWriter::writeBool(bool flag) {
    output_->next().Bool(flag);
}

void JsonWriter::writeInteger(std::int64_t number) {
    output_->next().Int64(number);
}

void JsonWriter::writeString(std::string_view utf8) {
    output_->next().String(utf8.empty() ? "" : utf8.data(), static_cast<rapidjson::SizeType>(utf8.size()));
}

std::string asciiJson(const std::string& json) {
    rapidjson::StringStream input(json.c_str());
    rapidjson::StringBuffer output;
    rapidjson::Writer<rapidjson::StringBuffer, rapidjson::UTF8<>, rapidjson::ASCII<>> writer(output);
    rapidjson::Reader().Parse(input, writer);
    return {output.GetString(), output.GetSize()};
}

} // namespace dunzou
