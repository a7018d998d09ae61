#!/usr/bin/env python3
"""Build the last commit from a git URL, as users do: by hand, and through FetchContent.

Both have the flags and the layout of the build that .ci/run makes, so ccache serves them from that one.
"""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

from user import ROOT, UserTest, run

JOBS = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count()))
LAUNCHER = Path(__file__).resolve().with_name("ccache-from-build-folder")
OPTIONS = [
    "-GNinja",
    "-DCMAKE_BUILD_TYPE=Release",
    "-DMETAMORPHIC_WERROR=ON",
    f"-DCMAKE_C_COMPILER_LAUNCHER={LAUNCHER}",
    f"-DCMAKE_CXX_COMPILER_LAUNCHER={LAUNCHER}",
]


class FromSource(UserTest):
    @classmethod
    def setUpClass(cls) -> None:
        cls.source = Path(cls.enterClassContext(tempfile.TemporaryDirectory())).resolve() / "metamorphic"
        cls.build = cls.source / "build"

    def setUp(self) -> None:
        super().setUp()
        self.addCleanup(shutil.rmtree, self.source, ignore_errors=True)

    def configure_and_build(self, project: Path, build: Path, *options: str) -> None:
        cache = {"CCACHE_BASEDIR": str(self.source), "CCACHE_NOHASHDIR": "1"}
        run("cmake", "-S", project, "-B", build, *OPTIONS, *options)
        run("cmake", "--build", build, "--parallel", JOBS, **cache)

    def test_cloned_built_and_installed(self) -> None:
        run("git", "clone", ROOT.as_uri(), self.source)
        self.configure_and_build(self.source, self.build, "-DMETAMORPHIC_TESTS=OFF")
        run("cmake", "--install", self.build, "--prefix", self.folder / "prefix")
        self.assertEqual(run("git", "-C", self.source, "status", "--porcelain", "--ignored"), "!! build/\n")
        shutil.rmtree(self.source)
        self.assert_installation_works(self.folder / "prefix")

    def test_fetched_by_another_project(self) -> None:
        commit = run("git", "-C", ROOT, "rev-parse", "HEAD").strip()
        # Cloning empties SOURCE_DIR, so a BINARY_DIR inside it must be made again.
        fetch = f"""include(FetchContent)
FetchContent_Declare(metamorphic GIT_REPOSITORY "{ROOT.as_uri()}" GIT_TAG {commit}
  SOURCE_DIR "{self.source}" BINARY_DIR "{self.build}" PATCH_COMMAND mkdir -p build)
FetchContent_MakeAvailable(metamorphic)
add_executable(flip-less "${{metamorphic_SOURCE_DIR}}/docs/examples/flip-less/main.cpp")
target_link_libraries(flip-less PRIVATE metamorphic::cli)"""
        build = self.folder / "build"
        self.configure_and_build(self.write_sweeping_project("CXX", fetch), build)
        self.assert_works(self.build / "metamorphic", self.build / "metamorphic-corpus")
        self.assert_sweep_fails_in_ctest(build)
        self.assert_has_own_transform(build / "flip-less")

        run("cmake", "--install", build, "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists(), "the project installs what it did not ask for")


if __name__ == "__main__":
    unittest.main(verbosity=2)
