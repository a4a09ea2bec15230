import io
import json
import os
import re
import socket
import subprocess
import time
import zipfile

from served import LAB, PROJECT, RIGHT, SPINS, Serving, answer_on, eventually, form_of


def zip_of(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


class Checking(Serving):
    def test_curl_gets_what_check_prints(self):
        server = self.serve("week1")
        right = self.write("right.py", RIGHT["a.py"])
        self.assertEqual(run("curl", "-sF", "files=@" + right, server.link + "check/week1").stdout,
                         run(os.environ["VIVA"], "check", self.folder / "week1", right).stdout)
        status, text = server.check("week1", {"a.py": "print(input())"})
        self.assertEqual(status, 200)
        self.assertIn("try it    type 4", text)
        self.assertNotIn("viva ", text)

    def test_takes_several_files_a_folder_or_a_zip(self):
        server = self.serve("week1")
        files = {"main.py": "from übung import twice\nprint(twice(int(input())))",
                 "übung.py": "def twice(n): return 2 * n"}
        for upload in (files, {"my work/" + name: text for name, text in files.items()}, {"a.zip": zip_of(files)}):
            self.assertIn("Score 1/1", server.check("week1", upload)[1])

    def test_keeps_a_students_text_text(self):
        server = self.serve("week1")
        status, page = server.check("week1", {"<img>.py": "print('<script>')"}, Accept="text/html")
        self.assertIn("&lt;script&gt;", page)
        self.assertNotRegex(page + server.ask("GET", "")[1].replace('<script src="page.js"', ""), "<(script|img|b>)")
        with server.send("GET", "").getresponse() as response:
            self.assertIn("default-src 'none'; script-src 'self'", response.headers["Content-Security-Policy"])

    def test_reveals_nothing_and_keeps_nothing(self):
        server = self.serve("week1", "--jobs", "2")
        other = server.send("POST", "check/week1", form_of({"b.py": "while True: pass  # SECRET"}))
        eventually(server.checks)
        looks = f"""#include <stdlib.h>
            int main(void) {{ return system("echo MINE; cd {self.folder}; grep -rs SECRE[T] *; cat state/*/*"); }}"""
        text = server.check("week1", {"MINE.c": looks})[1]
        other.close()
        self.assertIn("Score", text)
        self.assertNotRegex(text, "SECRET|617|" + server.path.strip("/"))
        self.assertEqual(run("grep", "-rl", "MINE", self.folder).stdout, "")
        self.assertNotIn(server.path.strip("/"), server.log())

    def test_picks_up_an_edit_and_outlasts_a_broken_one(self):
        server = self.serve("week1")
        self.write("week1/model.py", "print(int(input()) * 3)\n")
        self.assertIn("Score 0/1", server.check("week1", RIGHT)[1])
        self.write("week1/lab.yaml", LAB + "ponts: 1\n")
        for _ in range(2):
            self.assertIn("Score 0/1", server.check("week1", RIGHT)[1])
        self.assertEqual(server.log().count("lab.yaml:7: unknown key 'ponts'"), 1)
        self.write("week1/lab.yaml", LAB.replace("[4]", "[0]"))
        self.assertIn("Score 1/1", server.check("week1", RIGHT)[1])

    def test_stops_showing_cases_that_are_all_hidden(self):
        server = self.serve("week1")
        self.write("week1/lab.yaml", LAB.replace("doubles,", "doubles, visible: never,"))
        for each in server, self.serve("week1"):
            self.assertEqual(each.check("week1", RIGHT), (409, "This lab has no cases to show yet.\n"))


class Guarding(Serving):
    def test_the_secret_lasts_until_it_is_replaced(self):
        first, second, third = self.serve("week1"), self.serve("week1"), self.serve("week1", "--new-link")
        self.assertRegex(first.link, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/$")
        self.assertEqual(first.path, second.path)
        self.assertEqual((self.folder / "state/viva/link-secret").stat().st_mode & 0o777, 0o600)
        self.assertRaises(AssertionError, self.serve, self.write("broken/lab.yaml", "?"), "--new-link")
        self.assertEqual(self.serve("week1").path, third.path)
        for path in (first.path, "/", "/page.js", "/check/week1", third.path[:-2], "../lab.yaml", "check/week2"):
            self.assertEqual(third.ask("GET", path)[0], 404, path)
        self.assertEqual([third.ask("GET", path)[0] for path in ("", third.path[:-1], "check/week1")], [200, 308, 405])

    def test_refuses_what_is_malformed_or_too_large(self):
        server = self.serve("week1")
        for status, body in [(400, b""), (400, form_of(RIGHT)[:-13]), (400, form_of({})),
                             (400, b"--between\r\nno header\r\n\r\na\r\n--between--"),
                             *((400, form_of({name: ""})) for name in ("../a", "a/../../b", "/a", ".", "a" * 300)),
                             (400, form_of({"a": "", "a/b": ""})), (400, form_of({"a": "", "./a": ""})),
                             (413, form_of({f"{n}.py": "" for n in range(2001)})),
                             (413, form_of({"a.py": "#" * (10 << 20)})), (413, iter([b"#" * (1 << 20)] * 11))]:
            self.assertEqual(server.ask("POST", "check/week1", body)[0], status, str(body)[:100])
        self.assertEqual(server.ask("POST", "check/week1", form_of(RIGHT), Content_Type="text/plain")[0], 400)
        self.assertEqual(server.ask("GET", "", Cookie="a" * 40000)[0], 431)
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(b"\x16\x03\x01 nonsense\r\n\r\n")
            self.assertIn(b" 400 ", raw.recv(100))
        for archive in (zip_of(RIGHT)[:40], zip_of({"a.py": "#" * (200 << 20)})):
            status, text = server.check("week1", {"a.zip": archive})
            self.assertEqual((status, "Score 1/1" in text), (200, False))
        server.check("week1", {"a.zip": zip_of({"../" * 9 + str(self.folder / "escaped.py"): "1"})})
        self.assertFalse((self.folder / "escaped.py").exists())
        self.assertIn("Score 1/1", server.check("week1", RIGHT)[1])

    def test_stops_a_check_at_its_time_limit(self):
        status, text = self.serve("week1", "--time-limit", "1").check("week1", SPINS)
        self.assertEqual(status, 504)
        self.assertIn("stopped after 1 s", text)

    def test_a_client_that_hangs_up_frees_its_job(self):
        server = self.serve("week1", "--jobs", "1")
        spinning = server.send("POST", "check/week1", form_of(SPINS))
        eventually(server.checks)
        with server.send("POST", "check/week1", form_of(RIGHT), Accept="application/x-ndjson").getresponse() as lines:
            self.assertEqual(json.loads(lines.readline()), {"place": 1})
            spinning.close()
            self.assertIn("1/1", json.loads(lines.readlines()[-1])["html"])
        self.assertEqual(server.log().count("checked"), 1)
        eventually(lambda: not run("grep", "-rl", "while True", self.folder).stdout)

    def test_sigterm_lets_a_running_check_finish(self):
        server = self.serve("week1", "--jobs", "1")
        slow = {"a.py": "sum(range(40_000_000))\n" + RIGHT["a.py"]}
        running = server.send("POST", "check/week1", form_of(slow))
        eventually(server.checks)
        waiting = server.send("POST", "check/week1", form_of(RIGHT), Accept="application/x-ndjson").getresponse()
        server.process.terminate()
        self.assertIn("The server is stopping", waiting.read().decode())
        self.assertIn("Score 1/1", answer_on(running)[1])
        self.assertEqual(server.process.wait(), 0)
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_the_next_run_deletes_what_a_killed_one_has_left(self):
        server = self.serve("week1")
        self.addCleanup(server.send("POST", "check/week1", form_of(SPINS)).close)
        eventually(server.checks)
        server.process.kill()
        server.process.wait()
        self.serve("week1")
        eventually(lambda: not run("grep", "-rl", "while True", self.folder).stdout)


class TheManual(Serving):
    def block(self, name):
        page = (PROJECT / "docs/reference/sharing.md").read_text()
        return re.search(f"file: {name} -->\n```\\w+\n(.*?)```", page, re.S)[1]

    def test_its_nginx_gives_tls_and_spreads_the_checks(self):
        servers = [self.serve("week1"), self.serve("week1")]
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1",
            "-keyout", self.folder / "key.pem", "-out", self.folder / "chain.pem")
        site = self.block("viva.conf")
        for old, new in [("127.0.0.1:8000", f"127.0.0.1:{servers[0].port}"), ("/etc/ssl/viva", str(self.folder)),
                         ("# server 10.0.0.2:8000", f"server 127.0.0.1:{servers[1].port}"),
                         ("listen 443", f"listen 127.0.0.1:{port}")]:
            site = site.replace(old, new)
        places = "".join(f"{each}_temp_path nginx;" for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        # Only as root does it change its user, and not every build's default is there.
        user = "user nobody nogroup;" if os.geteuid() == 0 else ""
        whole = self.write("nginx.conf", f"{user} daemon off; pid pid; events {{}} http {{ {places} {site} }}")
        nginx = subprocess.Popen(["nginx", "-e", "stderr", "-p", self.folder, "-c", whole])
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)
        curl = ["curl", "-s", "--cacert", self.folder / "chain.pem"]
        link = f"https://127.0.0.1:{port}{servers[0].path}"
        eventually(lambda: "Check your work" in run(*curl, link).stdout)
        posting = [*curl, "-F", "files=@" + self.write("a.py", RIGHT["a.py"]), link + "check/week1"]
        self.assertIn("Score 1/1", run(*posting).stdout)
        spinning = subprocess.Popen([*curl, "-N", "-H", "Accept: application/x-ndjson", link + "check/week1",
                                     "-F", "files=@" + self.write("b.py", SPINS["a.py"])], stdout=subprocess.PIPE)
        with spinning:
            self.assertIn("stage", json.loads(spinning.stdout.readline()))
            next(each for each in servers if each.checks()).process.send_signal(15)
            time.sleep(0.3)
            self.assertIn("Score 1/1", run(*posting).stdout)
            spinning.terminate()
        eventually(lambda: not any(each.checks() for each in servers))
