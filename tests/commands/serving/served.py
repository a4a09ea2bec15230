"""A real `viva serve` on loopback, and a client for it."""

import http.client
import os
import pathlib
import subprocess
import tempfile
import time
import unittest
import urllib.parse

PROJECT = pathlib.Path(__file__).resolve().parents[3]
FORM = "multipart/form-data; boundary=between"


def form_of(files):
    parts = [b'--between\r\nContent-Disposition: form-data; name="files"; filename="%s"\r\n\r\n%s\r\n'
             % (name.encode(), content if isinstance(content, bytes) else content.encode())
             for name, content in files.items()]
    return b"".join(parts) + b"--between--\r\n"


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never came to that"
        time.sleep(0.02)


class Server:
    """All that it writes lies in `folder`."""

    def __init__(self, viva, folder, *arguments):
        self.folder = folder
        (folder / "tmp").mkdir(exist_ok=True)
        folder.chmod(0o755)
        (folder / "tmp").chmod(0o1777)
        places = {"XDG_STATE_HOME": "state", "XDG_CACHE_HOME": "cache", "TMPDIR": "tmp"}
        self.environment = os.environ | {name: str(folder / place) for name, place in places.items()}
        with open(folder / "log", "a") as log:
            self.process = subprocess.Popen([viva, "serve", *arguments, "--listen", "127.0.0.1:0"], cwd=folder,
                                            env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True)
        with self.process.stdout as out:
            self.link = out.readline().strip()
        assert self.link, self.log()
        parts = urllib.parse.urlsplit(self.link)
        self.port, self.path = parts.port, parts.path

    def log(self):
        return (self.folder / "log").read_text()

    def stop(self):
        self.process.terminate()
        return self.process.wait()

    def checks(self):
        """The processes of the checks that are running."""
        listed = subprocess.run(["pgrep", "-P", str(self.process.pid), "-f", "served-check"], stdout=subprocess.PIPE)
        return listed.stdout.split()

    def send(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request(method, path if path.startswith("/") else self.path + path, body,
                           {"Content-Type": FORM} | {name.replace("_", "-"): each for name, each in headers.items()})
        return connection

    def ask(self, *request, **headers):
        return answer_on(self.send(*request, **headers))

    def check(self, lab, files, **headers):
        return self.ask("POST", "check/" + lab, form_of(files), **headers)


def answer_on(connection):
    with connection.getresponse() as response:
        return response.status, response.read().decode()


LAB = """viva: 1
title: Doubling <b>
reference: model.py
cases:
  - {name: doubles, input: [4], limits: {cpu: 30s, wall: 40s}}
  - {name: SECRET, visible: never, input: [617]}
"""
RIGHT = {"a.py": "print(2 * int(input()))\n"}
SPINS = {"a.py": "while True: pass\n"}


class Serving(unittest.TestCase):
    def setUp(self):
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        self.folder = pathlib.Path(temporary.name)
        self.write("week1/lab.yaml", LAB)
        self.write("week1/model.py", "print(int(input()) * 2)  # SECRET\n")

    def write(self, name, text):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)
        return str(self.folder / name)

    def serve(self, *arguments):
        server = Server(os.environ["VIVA"], self.folder, *arguments)
        self.addCleanup(server.stop)
        return server
