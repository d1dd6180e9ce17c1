#include "ui/render/theme.h"

#include "ui/render/heat.h"

namespace dunzou::ui {
namespace {

std::array<QRgb, 256> ramp(const std::array<QRgb, 5>& stops, QRgb accent) {
    std::array<QRgb, 256> colours{};
    for (Heat::Shade shade = Heat::lowest; shade <= Heat::highest; ++shade) {
        const double along =
            static_cast<double>(stops.size() - 1) * (shade - Heat::lowest) / (Heat::highest - Heat::lowest);
        const auto stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
        colours[shade] = mixed(stops[stop], stops[stop + 1], along - static_cast<double>(stop)).rgb();
    }
    colours[Heat::accent] = accent;
    return colours;
}

} // namespace

const Theme& Theme::light() {
    static const Theme theme{.isDark = false,
                             .backdrop = 0xE3E6EB,
                             .floor = 0xFDFCF9,
                             .gridLine = QColor(40, 50, 70, 30),
                             .wall = 0x8B95A5,
                             .ink = 0x222831,
                             .route = 0x0A2A80,
                             .rival = 0xB0189B,
                             .pinned = 0x00695C,
                             .casing = 0xFFFFFF,
                             .reach = 0x1560D8,
                             .hit = 0xC4162A,
                             .start = 0x12834A,
                             .goal = 0x1A1F29,
                             .fire = 0xE2431B,
                             .visited = 0xD3E3F8,
                             .revisited = 0xC3BDF0,
                             .frontier = 0x9FE3B0,
                             .current = 0xFFA64D,
                             .found = 0xFFE27A,
                             .heat = ramp({0xFFF6CF, 0xFFE79E, 0xFFD089, 0xFDB48C, 0xF79AA0}, 0xFF8FE0C6)};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{.isDark = true,
                             .backdrop = 0x15171B,
                             .floor = 0x23272E,
                             .gridLine = QColor(255, 255, 255, 20),
                             .wall = 0x6C7686,
                             .ink = 0xE8EBF0,
                             .route = 0xD6ECFF,
                             .rival = 0xFF86E6,
                             .pinned = 0x5FE0C0,
                             .casing = 0x101216,
                             .reach = 0x62B2FF,
                             .hit = 0xE03A4C,
                             .start = 0x1FA463,
                             .goal = 0xF2F4F8,
                             .fire = 0xF2602B,
                             .visited = 0x2A4262,
                             .revisited = 0x4B3F85,
                             .frontier = 0x1B6B43,
                             .current = 0xB35A12,
                             .found = 0x77620F,
                             .heat = ramp({0x2E2B52, 0x47295E, 0x642A5A, 0x7F2D48, 0x8F3A26}, 0xFF1C6E5A)};
    return theme;
}

const Theme& Theme::paper() {
    static const Theme theme = [] {
        Theme plain = light();
        plain.floor = Qt::white;
        plain.gridLine = QColor(0, 0, 0, 70);
        plain.wall = QColor(0x909090);
        plain.ink = plain.route = plain.hit = plain.start = plain.goal = Qt::black;
        return plain;
    }();
    return theme;
}

const Theme& Theme::of(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128 ? dark() : light();
}

QColor Theme::asDanger(const QColor& hue, double strength) const {
    const double wanted = isDark ? 162 + 24 * strength : 100 - 24 * strength;
    const double grey = qGray(hue.rgb());
    return wanted < grey ? mixed(hue, Qt::black, 1 - wanted / grey)
                         : mixed(hue, Qt::white, (wanted - grey) / (255 - grey));
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [=](int a, int b) { return qRound(a + (b - a) * share); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor inkOn(QRgb background) {
    return qGray(background) > 125 ? QColor(50, 30, 20) : QColor(255, 255, 255, 225);
}

} // namespace dunzou::ui
