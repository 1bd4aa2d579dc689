package org.ashlife.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Downloads from Moodle, Canvas and Brightspace, and what goes back to Moodle. */
class PlatformTest {

    private static final String RIGHT = "1 3\n";
    private static final String WRONG = "2 4\n";
    private static final String GRADE = "ash @class.zip --input @map.in";

    @TempDir
    Path folder;

    private Classroom room;

    @BeforeEach
    void enter() throws IOException {
        room = new Classroom(folder);
        room.write("map.in", "1 4\n*A.A\n");
        room.zip(
                "class.zip",
                "Inês_21_assignsubmission_file/out.txt",
                RIGHT,
                "Inês_21_assignsubmission_onlinetext/onlinetext.html",
                "<p>Em anexo.</p>",
                "Rui_22_assignsubmission_file_out.txt",
                WRONG,
                "Rui_23_assignsubmission_onlinetext_/onlinetext.html",
                "<p>*A.A</p><p><br></p><p>**.A<br><br>***A</p><pre>\n\n****\n1&nbsp;3</pre>",
                "LEIAME.txt",
                "Turma 1, sala 3");
    }

    @Test
    void namesakesKeepTheirIdsInEveryExport() throws IOException {
        assertThat(room.rows(GRADE + " --feedback @pages"))
                .containsExactly("Inês 21 ok 10", "Rui 22 wrong day-one 0", "Rui 23 ok 10");
        assertThat(room.read("pages/Rui (22).html")).contains("Score: 0 of 10");

        room.run("grade " + GRADE + " --feedback @back.zip");
        try (var zip = new ZipFile(folder.resolve("back.zip").toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName))
                    .containsExactly(
                            "Inês_21_assignsubmission_file/feedback.html",
                            "Rui_22_assignsubmission_file_/feedback.html",
                            "Rui_23_assignsubmission_onlinetext_/feedback.html");
            assertThat(zip.getInputStream(zip.getEntry("Rui_22_assignsubmission_file_/feedback.html")))
                    .asString(UTF_8)
                    .contains("Rui (22)", "Score: 0 of 10");
        }
        room.zip("other.zip", "thesis.txt", "…");
        assertThat(room.run("grade " + GRADE + " --feedback @other.zip").err()).contains("not replaced");
    }

    @Test
    void eachPlatformGivesItsTrueStudents() throws IOException {
        room.zip(
                "class.zip",
                "Eva_5_assignsubmission_file/out.txt",
                RIGHT,
                "Eva_5_assignsubmission_file/notes.txt",
                "Feito.");
        assertThat(room.rows(GRADE)).containsExactly("Eva 5 ok 10");

        room.zip(
                "class.zip",
                "lopeseva_501_7001_out-2.txt",
                RIGHT,
                "lopeseva_501_7002_main.c",
                "",
                "sarui_LATE_502_7003_out.txt",
                WRONG);
        assertThat(room.rows(GRADE)).containsExactly("lopeseva 501 ok 10", "sarui 502 wrong day-one 0");

        room.zip(
                "class.zip",
                "index.html",
                "<p>",
                "7-90 - Eva - Feb 28, 2027 100 PM/out.txt",
                RIGHT,
                "7-90 - Eva - Feb 28, 2027 1130 AM/out.txt",
                WRONG,
                "8-90 - Rui - 9 de abril de 2027 08h00/out.txt",
                RIGHT,
                "8-90 - Rui - 30 de março de 2027 23h59/out.txt",
                WRONG);
        assertThat(room.rows(GRADE)).containsExactly("Eva 7 ok 10", "Rui 8 ok 10");

        room.zip("class.zip", "eva_2027_01_out.txt", RIGHT, "rui_2027_01_out.txt", RIGHT);
        assertThat(room.rows(GRADE)).containsExactly("eva_2027_01_out ok 10", "rui_2027_01_out ok 10");
    }

    @Test
    void theWorksheetGetsGradesAndKeepsAllElse() throws IOException {
        String sheet = """
                \uFEFFIdentificador;Nome;Estado;Nota;Nota máxima;Alterada em;Comentários
                Participante21;Inês;Enviado;%s;12,50;-;"Bom; mesmo"
                Participante22;Rui;Enviado;%s;12,50;-;
                Participante24;Eva;Nada;5,00;12,50;-;Dispensada
                """.replace("\n", "\r\n");
        room.write("sheet.csv", sheet.formatted("", "3,00"));
        CliTest.Result result = room.run("grade " + GRADE + " --gradebook @sheet.csv -o @filled.csv");

        assertThat(room.read("filled.csv")).isEqualTo(sheet.formatted("12,50", "0,00"));
        assertThat(result.err()).contains("the name of: Rui (23)");
    }

    @Test
    void aColumnThatRepeatsANameIsNoGroup() throws IOException {
        room.write(
                "sheet.csv",
                "Identifier,Name,Username,Grade,Maximum\nParticipant 20,Inês,ines,,10.00\nParticipant 21,Inês,ines2,,10.00\n");

        assertThat(room.run("grade " + GRADE + " --gradebook @sheet.csv").out())
                .contains("ines,,10.00", "ines2,10.00,10.00");
    }

    @Test
    void aZippedFolderOfLooseProgramsIsAClassButOneOfModulesIsNot() throws IOException {
        room.zip("class.zip", "t/ana.c", "int main() {}", "t/bia.py", "print(1)", "t/rui.java", "void main() {}");
        assertThat(room.rows(GRADE)).hasSize(3);

        room.zip("class.zip", "t/jogo.py", "import regras", "t/regras.py", "", "t/tela.py", "", "t/ler.py", "");
        assertThat(room.rows(GRADE)).hasSize(1);
    }

    @Test
    void aGroupsGradeGoesToItsMembersAndNeverToTheParticipantWithItsNumber() throws IOException {
        room.zip(
                "class.zip",
                "Grupo 1_7_assignsubmission_file/out.txt",
                RIGHT,
                "Default group_assignsubmission_file/out.txt",
                WRONG);
        String sheet = """
                Identifier,"Full name",Status,Group,Grade,"Maximum Grade"
                "Participant 7",Eva,Submitted,"Default group",%s,100.00
                "Participant 8",Rui,Submitted,"Grupo 1",%s,100.00
                "Participant 9",Ana,None,"Grupo 11",,100.00
                """;
        room.write("sheet.csv", sheet.formatted("", ""));
        assertThat(room.run("grade " + GRADE + " --gradebook @sheet.csv").out())
                .isEqualTo("\uFEFF" + sheet.formatted("0.00", "100.00"));

        room.write("sheet.csv", "Identifier,Name,Status,Grade,Maximum\nParticipant 7,Eva,Submitted,,100.00\n");
        assertThat(room.run("grade " + GRADE + " --gradebook @sheet.csv").err()).contains("No row of this worksheet");
        assertThat(room.run("grade " + GRADE + " --gradebook @map.in").err()).contains("no grading worksheet");
    }
}
