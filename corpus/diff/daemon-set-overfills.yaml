apiVersion: podfit/v1
kind: Case
about: A DaemonSet that outgrows its nodes displaces pods that the plan does not follow.
args: [diff, -f, ../everyday/_types.yaml, -f, ../what-if/_cluster.yaml, --base, _agent.yaml, --head, _agent-large.yaml, --fail-on-unpriced]
status: 1
expect: {unpriced: [{object: DaemonSet/default/agent}]}
stderr: the pods on node node-a request more than is allocatable
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  template:
    metadata: {labels: {app: agent}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 100m}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: agent-a, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}
spec:
  nodeName: node-a
  containers: [{name: main, resources: {requests: {cpu: 100m}}}]
