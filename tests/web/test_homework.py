"""A class of 30 from each system's export to a gradebook, on the site alone."""

import ast
import csv
import io
import subprocess
import sys
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from selenium.webdriver.common.by import By

from served_site import ROOT, SiteTest


@dataclass
class Student:
    first: str
    last: str
    chinese: str
    number: str
    login: str


# The first and the last are namesakes.
CLASS = [Student(["Ann", "José", "Юля", "Bo", "Cy"][nth % 29 % 5], ["Lee", "Ek", "Roux", "O'Neil", "Żak", "Li"][nth % 29 // 5],
                 "张王李赵刘陈"[nth % 29 // 5] + ["伟", "芳", "明华", "静", "伟民"][nth % 29 % 5], f"2027{nth:04}", f"u{nth}x")
         for nth in range(30)]


def table(rows: list[list[str]], encoding: str = "utf-8", separator: str = ",") -> bytes:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def rows_of(file: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(file.read_text(encoding="utf-8-sig").splitlines()))


class Homework(SiteTest):
    def give(self, *files: Path) -> None:
        self.browser.find_element(By.ID, "file").send_keys("\n".join(map(str, files)))

    def download(self, button: str, name: str) -> Path:
        self.act("button", button)
        self.eventually((self.folder / name).exists, name)
        return self.folder / name

    def answers(self, class_list: bytes) -> list[str]:
        """Sets the homework, and does it as the students would. The fourth has the wrong order."""
        (self.folder / "class.csv").write_bytes(class_list)
        self.open("#homework=7")
        self.shows("Homework")
        self.give(self.folder / "class.csv")
        printed = []
        with zipfile.ZipFile(self.download("Mazes", "mazes-seed-7.zip")) as mazes:
            for nth, name in enumerate(name for name in mazes.namelist() if name.endswith(".py")):
                maze = ast.literal_eval(mazes.read(name).decode().split(" = ")[1])
                program = ROOT / "tests/cli/students" / ("order.py" if nth == 3 else "right.py")
                digits = "".join(" ".join(map(str, row)) + "\n" for row in maze)
                printed.append(subprocess.run([sys.executable, "-IS", program], input=digits, capture_output=True, text=True).stdout)
        return printed

    def marks(self, *hand_ins: Path) -> list[dict[str, str]]:
        """As on another day, with only the list and the seed."""
        self.open("#homework=7")
        self.shows("Homework")
        self.give(self.folder / "class.csv")
        self.find("button", "Mazes")
        self.give(*hand_ins)
        return rows_of(self.download("Save the marks", "marks-seed-7.csv"))

    def check(self, class_list: bytes, paths_of: Callable[[Student], list[str]], id_heading: str, id_of: Callable[[Student], str]) -> None:
        """Each student's first path holds their answer, and any other a receipt. The sixth hands in nothing."""
        with zipfile.ZipFile(self.folder / "in.zip", "w", zipfile.ZIP_DEFLATED) as hand_ins:
            for nth, (student, answer) in enumerate(zip(CLASS, self.answers(class_list), strict=True)):
                for path, text in zip(paths_of(student) if nth != 5 else [], [answer, "Submitted on 5 January 2027, 10:11:12"]):
                    hand_ins.writestr(path, text)
        rows = self.marks(self.folder / "in.zip")
        self.assertEqual([(row[id_heading], row["Maze score"]) for row in rows],
                         [(id_of(student), {3: "0", 5: ""}.get(nth, "1")) for nth, student in enumerate(CLASS)])
        self.assertNotIn("81.5", str(rows))
        self.assertNotIn(CLASS[1].first, self.stored())

    def test_canvas(self) -> None:
        self.check(table([["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Final Score"], ["    Points Possible", "", "", "", "", "(read only)"],
                          *([f"{s.last}, {s.first}", s.number, "", s.login, "CS1", "81.5"] for s in CLASS), ["Student, Test", "9", "", "abc", "CS1", ""]]),
                   lambda s: [f"{s.last}{s.first}_LATE_{s.number}_77_out.txt".lower()], "ID", lambda s: s.number)

    def test_moodle(self) -> None:
        self.check(table([["First name", "Last name", "ID number", "Email address", "Groups"],
                          *([s.first, s.last, "", f"{s.login}@school.test", "81.5"] for s in CLASS)], "utf-8-sig", ";"),
                   lambda s: [f"{s.first} {s.last}_{s.number[::-1]}_assignsubmission_file/out.txt"],
                   "Email address", lambda s: f"{s.login}@school.test")

    def test_blackboard(self) -> None:
        self.check(table([["Last Name", "First Name", "Username", "Student ID", "Total"],
                          *([s.last, s.first, s.login, s.number, "81.5"] for s in CLASS)], "utf-16", "\t"),
                   lambda s: [f"Maze_{s.login}_attempt_2027-01-05-10-11-12{end}.txt" for end in ("_out", "")], "Username", lambda s: s.login)

    def test_gradescope(self) -> None:
        self.check(table([["First Name", "Last Name", "SID", "Email", "Total"],
                          *([s.first, s.last, s.number, f"{s.login}@school.test", "81.5"] for s in CLASS)]),
                   lambda s: [f"submission_{int(s.number) + 1}/out.txt"], "SID", lambda s: s.number)

    def test_a_chinese_school(self) -> None:
        self.check(table([["高一(3)班名单", "", "", ""], ["序号", "学号", "姓名", "班级"],
                          *([str(nth), s.number, s.chinese, "81.5"] for nth, s in enumerate(CLASS))], "utf-8-sig"),
                   lambda s: [f"迷宫作业{s.chinese if int(s.number) % 2 else s.number}最终版.txt"], "学号", lambda s: s.number)

    def test_loose_files_and_a_students_link(self) -> None:
        for name, answer in zip(("ann.txt", "bo.txt"), self.answers(b"Ann\nBo\n"), strict=True):
            (self.folder / name).write_text(answer)
        link = rows_of(self.download("Links", "links-seed-7.csv"))[0]["Link"]
        self.assertEqual([row["Maze verdict"] for row in self.marks(self.folder / "ann.txt", self.folder / "bo.txt")], ["right", "right"])
        self.browser.get(link)
        self.shows("Solver lab: Ann")
