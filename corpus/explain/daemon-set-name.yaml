apiVersion: podfit/v1
kind: Case
about: A DaemonSet can be named.
args: [explain, agent, -f, ../everyday/_types.yaml, -f, ../diff/_agent.yaml]
expect: {observations: [{code: NoPods, objects: [DaemonSet/default/agent]}]}
