"""A real Slurm of one node, on loopback, that keeps all its files in one folder."""

import contextlib
import ipaddress
import os
import shutil
import socket
import subprocess
import time

PATH = os.environ["PATH"] + ":/usr/sbin"
PROGRAMS = ["munged", "mungekey", "slurmctld", "slurmd", "sbatch", "scancel", "sinfo", "squeue"]

CONFIGURATION = """\
ClusterName=test
SlurmctldHost={host}({address})
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthType=auth/munge
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
SlurmdParameters=config_overrides
NodeName={host} NodeAddr={address} CPUs=16
PartitionName=all Nodes=ALL Default=YES State=UP
"""


def own_address():
    """Where the daemons listen, given NoInAddrAny."""
    return socket.gethostbyname(socket.gethostname())


def obstacle():
    """Why no cluster can run here, or None."""
    if missing := [name for name in PROGRAMS if not shutil.which(name, path=PATH)]:
        return f"Slurm is missing: no {', '.join(missing)}"
    if os.geteuid() != 0:
        return "Slurm's daemons need root"
    if not ipaddress.ip_address(own_address()).is_loopback:
        return "Slurm would listen beyond loopback, on the address of this machine's name"
    return None


def wait_until(condition, what):
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.1)


def stop(process):
    process.terminate()
    try:
        process.wait(timeout=20)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def write_configuration(folder):
    address = own_address()
    with socket.create_server((address, 0)) as controller, socket.create_server((address, 0)) as node:
        text = CONFIGURATION.format(
            host=socket.gethostname().partition(".")[0],
            address=address,
            controller_port=controller.getsockname()[1],
            node_port=node.getsockname()[1],
            folder=folder,
        )
    (folder / "slurm.conf").write_text(text)


@contextlib.contextmanager
def cluster(folder):
    """Yields the environment in which Slurm's commands reach this cluster, and no other."""
    inherited = ("SLURM", "SBATCH_", "SCANCEL_", "SINFO_", "SQUEUE_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(inherited)}
    environment |= {"PATH": PATH, "SLURM_CONF": str(folder / "slurm.conf")}

    def ask(*command):
        return subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True).stdout

    def end_jobs():
        ask("scancel", "--partition=all")
        wait_until(lambda: not ask("squeue", "--noheader"), "the jobs to end")

    with contextlib.ExitStack() as stack:

        def start(*command):
            stack.callback(stop, subprocess.Popen(command, env=environment, cwd=folder))

        # munged wants everyone to be able to reach its socket.
        folder.chmod(0o755)
        write_configuration(folder)
        for name in ("state", "spool"):
            (folder / name).mkdir()
        ask("mungekey", "--create", f"--keyfile={folder}/munge.key")
        files = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed")]
        start("munged", "--foreground", f"--socket={folder}/munge.socket", *files)
        wait_until((folder / "munge.socket").exists, "munged")
        start("slurmctld", "-D")
        start("slurmd", "-D")
        wait_until(lambda: ask("sinfo", "--noheader", "--format=%T").strip() == "idle", "the node")
        stack.callback(end_jobs)
        yield environment
