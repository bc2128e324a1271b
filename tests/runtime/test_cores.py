"""The choice of cores, on the topologies of real processors as Linux and Windows describe them.

The Linux lists of the 155H are those of the 16-core case in OpenVINO's cache_parser_linux.cpp. The 358H was not found
recorded: its cores are as the press lists them, in the order of the 355's. All the others come from the CPUID dumps in
github.com/InstLatx64/InstLatx64, which give each logical processor's type, APIC id and caches.
"""

import os
import struct
import sys
import threading

import pytest

from lakelm.system import cores, machine

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="lays out Linux's files")


def in_order(layout):
    """Number the processors of a layout, and return each L2 cache's cores with whether they have an L3 cache.

    H is a P core with two threads, and P one without. A digit after E or L counts the cores of a cluster of E cores or
    of low-power E cores.
    """
    numbers = iter(range(64))
    sizes = [{"H": [2], "P": [1]}.get(word) or [1] * int(word[1]) for word in layout.split()]
    groups = [[[next(numbers) for _ in range(threads)] for threads in group] for group in sizes]
    return [(group, word[0] != "L") for group, word in zip(groups, layout.split(), strict=True)]


#: Linux numbers the 155H's P cores first, and the first core's threads apart.
LINUX_155H = [
    *(([core], True) for core in ([0, 5], [1, 2], [3, 4], [6, 7], [8, 9], [10, 11])),
    *(([[cpu] for cpu in cluster], cluster[0] < 20) for cluster in (range(12, 16), range(16, 20), range(20, 22))),
]
#: Each processor's topology, the threads that it should get, and the logical processors that they should avoid.
PROCESSORS = {
    "Meteor Lake 155H on Linux": (LINUX_155H, 14, {20, 21}),
    "Meteor Lake 155H": (in_order("H E4 E4 H H H H H L2"), 14, {20, 21}),
    "Meteor Lake 125H": (in_order("H E4 E4 H H H L2"), 12, {16, 17}),
    "Meteor Lake 155U and Arrow Lake 265U": (in_order("H E4 E4 H L2"), 10, {12, 13}),
    "Lunar Lake 288V and Panther Lake 355": (in_order("P P P P L4"), 8, set()),
    "Arrow Lake 285H": (in_order("P P E4 E4 P P P P L2"), 14, {14, 15}),
    "Arrow Lake 275HX": (in_order("P P E4 E4 P P P P E4 E4 P P"), 24, set()),
    "Panther Lake 358H": (in_order("P P P P E4 E4 L4"), 12, {12, 13, 14, 15}),
    "Wildcat Lake 350": (in_order("P P L4"), 6, set()),
}


def processors_of(topology, *, with_l3_only=False):
    return [cpu for group, l3 in topology if l3 or not with_l3_only for core in group for cpu in core]


def mask(cpus):
    return sum(1 << cpu for cpu in cpus)


def as_sysfs(topology, root):
    def listed(cpus):
        whole = sorted(cpus) == list(range(min(cpus), max(cpus) + 1)) and len(cpus) > 1
        return f"{min(cpus)}-{max(cpus)}\n" if whole else ",".join(map(str, cpus)) + "\n"

    for group, has_l3 in topology:
        shared = {"cache/index2/shared_cpu_list": processors_of([(group, has_l3)])}
        if has_l3:
            shared["cache/index3/shared_cpu_list"] = processors_of(topology, with_l3_only=True)
        for cpu, core in ((cpu, own) for own in group for cpu in own):
            for name, cpus in (shared | {"topology/thread_siblings_list": core}).items():
                path = root / f"sys/devices/system/cpu/cpu{cpu}" / name
                path.parent.mkdir(parents=True)
                path.write_text(listed(cpus))
    return root


def as_windows_entries(topology):
    """Return Windows' SYSTEM_LOGICAL_PROCESSOR_INFORMATION. A core's flag for SMT lies where a cache's level does."""
    core_kind, numa_node, cache, package = range(4)
    entries = [(processors_of(topology), package, 0), (processors_of(topology, with_l3_only=True), cache, 3)]
    for group, _ in topology:
        for core in group:
            entries += [(core, core_kind, len(core) > 1), (core, cache, 1), (core, cache, 1)]
        entries.append(([cpu for core in group for cpu in core], cache, 2))
    entries.append((processors_of(topology), numa_node, 0))
    return b"".join(struct.pack("<QQQQ", mask(cpus), kind, detail, 0) for cpus, kind, detail in entries)


@linux_only
@pytest.mark.parametrize("name", PROCESSORS)
def test_linux_leaves_out_low_power_cores_only_beside_ordinary_e_cores(name, tmp_path, monkeypatch):
    topology, threads, avoided = PROCESSORS[name]
    root, everywhere = as_sysfs(topology, tmp_path), set(processors_of(topology))
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: everywhere)
    assert machine.default_threads(root) == threads
    for count in (1, threads):
        assert cores.affinity_for(count, root) == (mask(everywhere - avoided) if avoided else None)
    assert cores.affinity_for(threads + 1, root) is None


@pytest.mark.parametrize("name", PROCESSORS)
def test_windows_gives_the_same_cores(name):
    topology, threads, avoided = PROCESSORS[name]
    everywhere = set(processors_of(topology))
    chosen = cores.without_low_power(cores.windows_cores(as_windows_entries(topology), mask(everywhere)))
    assert (len(chosen), sum(core.processors for core in chosen)) == (threads, mask(everywhere - avoided))


@linux_only
@pytest.mark.parametrize(("allowed", "threads"), [({20, 21}, 2), ({0, 5, 20}, 2), ({0, 12, 20}, 2)])
def test_a_process_that_is_confined_chooses_among_its_own_cores(allowed, threads, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: allowed)
    assert machine.default_threads(as_sysfs(LINUX_155H, tmp_path)) == threads
    assert len(cores.without_low_power(cores.windows_cores(as_windows_entries(LINUX_155H), mask(allowed)))) == threads


@linux_only
def test_only_the_calling_thread_is_restricted():
    before, seen = os.sched_getaffinity(0), []

    def work():
        os.sched_setaffinity(0, range(os.cpu_count()))  # under xdist, this process has one core
        cpu = max(os.sched_getaffinity(0))
        cores.restrict_thread(1 << cpu)
        seen.append(os.sched_getaffinity(0) == {cpu})

    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    assert seen == [True] and os.sched_getaffinity(0) == before
