#include "ui/teaching/worksheets.h"

#include "core/grid/inflation.h"
#include "core/lesson/trace_table.h"
#include "ui/io/files.h"
#include "ui/modes/solve/search_film.h"
#include "ui/render/picture.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>
#include <QUrl>

namespace wayfront {

namespace {

QString asHtml(const Text& text) {
    return translated(text).toHtmlEscaped();
}

QImage mapPicture(const Exercise& exercise, bool isSolved) {
    Picture picture{Project{exercise.map},
                    Inflation().update(exercise.map.grid, exercise.map.rules),
                    {isSolved ? std::make_shared<SearchFilm>(exercise.run) : std::make_shared<Film>()},
                    std::numeric_limits<int>::max()};
    picture.project.map.frame.reset();
    picture.theme.backdrop = Qt::white;
    picture.theme.floor = QColor(0xF6F6F3);
    picture.style = {.width = std::clamp(60 + (40 * exercise.map.grid.width()), 480, 900),
                     .hasCaptions = false,
                     .hasRulers = true,
                     .hasScores = false};
    return imageOf(picture);
}

/// In two halves, side by side. A blank one has spare rows, so as not to give the length away.
QString tableOf(const Exercise& exercise, bool isSolved) {
    TextTable table = expansionTable(*exercise.run, false, 2);
    const std::size_t steps = table.size() - 1;
    const std::size_t half = isSolved ? (steps + 1) / 2 : (steps + 14) / 10 * 5;
    table.resize(isSolved ? table.size() : 1);
    while (table.size() <= 2 * half) {
        table.emplace_back(table[0].size())[0] = isSolved ? "" : std::to_string(table.size());
    }
    table[0][0] = wayfront::Text::tr("step").str(translatePattern);
    QString html = "<table width='100%' border='1' cellspacing='0' cellpadding='3' style='border-collapse: "
                   "collapse; border-color: gray'>";
    for (std::size_t row = 0; row <= half; ++row) {
        html += row == 0 ? "<thead><tr>" : "<tr>";
        for (const std::size_t part : {row, row == 0 ? 0 : row + half}) {
            for (const std::string& cell : table[part]) {
                const bool isHeading = row == 0 || &cell == table[part].data();
                html += QString("<td width='8%' align='center' bgcolor='%1'>%2</td>")
                            .arg(isHeading ? "#eeeeee" : "white", QString::fromStdString(cell));
            }
        }
        html += row == 0 ? "</tr></thead>" : "</tr>";
    }
    return html + "</table>";
}

QString resultOf(const Exercise& exercise) {
    const Solution& solution = exercise.run->solution();
    std::string path;
    for (const Point cell : solution.path) {
        path += "(" + toString(cell) + ") ";
    }
    return asHtml(solution.found() ? wayfront::Text::tr("Path: %1· cost %2").arg(path).arg(solution.cost)
                                   : wayfront::Text::tr("there is no path"));
}

std::string pdfOf(std::span<const Exercise> exercises, bool isSolved, Progress& progress) {
    QTextDocument document;
    QString html;
    for (int number = 1; const Exercise& exercise : exercises) {
        progress.check();
        Text title = (isSolved ? wayfront::Text::tr("Answers to sheet %1") : wayfront::Text::tr("Sheet %1"))
                         .arg(number);
        title = exercise.seed ? wayfront::Text::tr("%1 · seed %2").arg(title).arg(*exercise.seed) : title;
        const QImage image = mapPicture(exercise, isSolved);
        document.addResource(QTextDocument::ImageResource, QUrl(QString("map:%1").arg(number)), image);
        html += QString("<h2 style='page-break-before: %1'>%2</h2>")
                    .arg(number > 1 ? "always" : "auto", asHtml(title));
        html += isSolved ? "" : "<p>" + asHtml(wayfront::Text::tr("Name:")) + "</p>";
        const QSize shown = image.size().scaled(460, 330, Qt::KeepAspectRatio);
        html += QString("<p align='center'><img src='map:%1' width='%2' height='%3'></p><ul>")
                    .arg(number)
                    .arg(shown.width())
                    .arg(shown.height());
        for (const Text& rule : exercise.rules()) {
            html += "<li>" + asHtml(rule) + "</li>";
        }
        html += "</ul>" + tableOf(exercise, isSolved) + "<p>" +
                (isSolved ? resultOf(exercise) : asHtml(wayfront::Text::tr("The path, and its cost:"))) +
                "</p>";
        ++number;
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setCreator("Wayfront");
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
    QFont font;
    font.setPixelSize(12);
    document.setDefaultFont(font);
    document.setHtml(html);
    document.setPageSize(pdf.pageLayout().paintRect(QPageLayout::Point).size() * 96 / 72);
    document.print(&pdf);
    return buffer.data().toStdString();
}

} // namespace

QString answersPathFor(const QString& path) {
    return path.chopped(4) + "-answers.pdf";
}

void writeWorksheets(const QString& path, std::span<const Exercise> exercises, Progress& progress) {
    aboutFile(path, [&] {
        if (suffixOf(path) != "pdf") {
            throw InputError(wayfront::Text::tr("a worksheet's name must end in .pdf"));
        }
        std::vector<NewFile> files;
        files.emplace_back(answersPathFor(path), pdfOf(exercises, true, progress));
        files.emplace_back(path, pdfOf(exercises, false, progress));
        writeFiles(files, progress);
    });
}

} // namespace wayfront
