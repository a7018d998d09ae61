"""Usage: installed_test.py BUILD_FOLDER. Tests the installation and the packages, in temporary prefixes."""

import json
import os
import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from shells import COMPLETERS
from user import LEAKY_SEED, ROOT, UserTest, run

BUILD = Path(sys.argv.pop(1)).resolve()


def files_in(folder: Path) -> set[str]:
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


class Packages(UserTest):
    def pack(self, generator: str, pattern: str) -> Path:
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", generator, "-B", self.folder / "packed")
        (package,) = (self.folder / "packed").glob(pattern)
        return package

    def assert_is_whole(self, prefix: Path) -> None:
        self.assert_installation_works(prefix)
        names = {Path(name).name for name in files_in(prefix)}
        self.assertLessEqual({"metamorphic.1", "_metamorphic", "fmt.txt", "metamorphic-config.cmake"}, names)

    def test_the_tarball_works_wherever_it_is_unpacked(self) -> None:
        prefix = self.folder / "it's elsewhere"
        prefix.mkdir()
        run("tar", "-xf", self.pack("TGZ", "*.tar.gz"), "-C", prefix, "--strip-components=1")
        self.assert_is_whole(prefix)

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "this is no Debian system")
    def test_the_deb_works_and_names_its_libraries(self) -> None:
        package = self.pack("DEB", "*.deb")
        self.assertRegex(run("dpkg-deb", "--field", package, "Depends"), r"libc6 .*libre2.*libsqlite3")
        run("dpkg-deb", "--extract", package, self.folder / "root")
        self.assert_is_whole(self.folder / "root/usr")


class Installation(UserTest):
    @classmethod
    def setUpClass(cls) -> None:
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve() / "a prefix"
        run("cmake", "--install", BUILD, "--prefix", cls.prefix)
        cls.manifest = (BUILD / "install_manifest.txt").read_text().splitlines()
        cls.program = cls.prefix / "bin/metamorphic"
        cls.share = cls.prefix / "share"
        cls.corpus = cls.share / "metamorphic/corpus"
        cls.path = f"{cls.program.parent}:{os.environ['PATH']}"

    def corpus_files(self, *languages: str) -> list[str]:
        folders = [self.corpus / language for language in languages]
        return [str(folder / name) for folder in folders for name in files_in(folder)]

    def test_the_manifest_lists_every_file(self) -> None:
        listed = {os.path.relpath(path, self.prefix) for path in self.manifest}
        self.assertEqual(listed, files_in(self.prefix))

    def test_the_corpus_is_swept_in_the_analyzers_languages(self) -> None:
        self.assertEqual(files_in(self.corpus), files_in(ROOT / "corpus"))
        chosen = self.seeds_chosen(self.program, "--corpus", "--analyzer", "cppcheck")
        self.assertCountEqual(chosen, self.corpus_files("c", "cpp"))

    def test_the_corpus_joins_own_seeds_and_is_outside_their_scope(self) -> None:
        self.write("metamorphic.toml", '[scope]\ninclude = ["own.c"]\n')
        self.write("own.c", "int own;\n")
        chosen = self.seeds_chosen(self.program, "--corpus", "own.c", "--analyzer", "cppcheck")
        self.assertCountEqual(chosen, ["own.c", *self.corpus_files("c", "cpp")])

    def test_a_link_to_the_program_finds_the_corpus_and_a_copy_says_that_it_has_none(self) -> None:
        (self.folder / "link").symlink_to(self.program)
        self.assertIn(str(self.corpus / LEAKY_SEED), self.seeds_chosen(self.folder / "link", "--corpus"))
        copy = shutil.copy(self.program, self.folder)
        self.assertIn("has no corpus", run(copy, "--corpus", status=2, cwd=self.folder))

    def test_a_user_without_seeds_is_told_of_the_corpus(self) -> None:
        self.assertIn("metamorphic --corpus", run(self.program, status=2, cwd=self.folder))

    def test_the_man_page_has_every_option_of_every_command(self) -> None:
        page = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", self.share / "man/man1/metamorphic.1")
        self.assertNotIn("warning:", page)
        _, *parts = re.split(r"(?m)^   (\S+)$", page)
        sections = dict(zip(parts[::2], parts[1::2], strict=True))
        commands = re.findall(r"(?m)^  ([a-z-]+) ", run(self.program, "--help").split("Subcommands:")[1])
        self.assertIn("sweep", commands)
        self.assertEqual(list(sections), commands)
        for command in commands:
            for option in re.findall(r"(?m)^  (--[a-z-]+)", run(self.program, command, "--help")):
                self.assertRegex(sections[command], rf"(?m)^ +{option}\b")

    def test_shells_complete_commands_options_and_values(self) -> None:
        self.write("seeds.c", "")
        self.write(
            "metamorphic.toml",
            '[analyzers.strictest]\nlanguages = ["c"]\ncommand = ["cppcheck", "{files}"]\n'
            'canary.c = { text = "int f(void) { return 1 / 0; }", code = "zerodiv" }\n',
        )
        lines = {
            "check-tr": "check-transform",
            "--corp": "--corpus",
            "gate --loo": "--loosen",
            "list lan": "languages",
            "--format sar": "sarif",
            "sweep --analyzer cppch": "cppcheck",
            "--analyzer stric": "strictest",
            "variants --transform alpha-r": "alpha-rename",
            "sweep see": "seeds.c",
        }
        for shell, complete in COMPLETERS.items():
            for line, word in lines.items():
                with self.subTest(shell=shell, line=line):
                    if not shutil.which(shell):
                        self.skipTest(f"{shell} is missing")
                    self.assertEqual(
                        complete(self.share, f"metamorphic {line}", self.folder, self.path), word
                    )

    def test_what_is_linked_has_its_notice(self) -> None:
        notices = {path.stem: path.read_text() for path in (self.share / "doc/metamorphic/notices").iterdir()}
        for name, text in notices.items():
            self.assertRegex(text, r"(?i)copyright|public.domain", name)
        grammars = json.loads((ROOT / "package.json").read_text())["dependencies"]
        self.assertLessEqual(set(grammars), set(notices))
        linked = run("readelf", "--dynamic", self.program)
        needed = set(re.findall(r"NEEDED.*\[lib(.+?)(?:-\d+)?\.so", linked))
        self.assertEqual(needed - {"c", "m", "gcc_s", "stdc++"} - set(notices), {"crypto"})
        self.assertIn("openssl", notices)

    def test_a_project_without_a_compiler_finds_the_package_and_sweeps(self) -> None:
        project = self.write_sweeping_project("NONE", "find_package(metamorphic 0.1 REQUIRED)")
        run("cmake", "-S", project, "-B", self.folder / "build", PATH=self.path)
        self.assert_sweep_fails_in_ctest(self.folder / "build")

    def test_an_unknown_component_is_refused(self) -> None:
        project = self.write_sweeping_project("NONE", "find_package(metamorphic REQUIRED COMPONENTS other)")
        output = run("cmake", "-S", project, "-B", self.folder / "build", status=1, PATH=self.path)
        self.assertIn("no component 'other'", output)

    def test_a_transform_in_cpp_builds_against_the_package(self) -> None:
        run(self.program, "new", "transform", "flip-less", "--cpp", cwd=self.folder)
        build = self.folder / "build"
        run("cmake", "-S", self.folder / "flip-less", "-B", build, f"-Dmetamorphic_ROOT={self.prefix}")
        run("cmake", "--build", build)
        self.assert_has_own_transform(build / "flip-less")


if __name__ == "__main__":
    unittest.main()
