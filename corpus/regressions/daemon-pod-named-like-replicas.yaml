apiVersion: podfit/v1
kind: Case
about: >-
  An operator's kind is also called DaemonSet, so its replica agent-0 passes for a pod of the real one. The pod agent
  has the smaller name, and still stands for that.
args: [plan, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
expect:
  newNodes: [{pods: [default/agent-0], requests: {cpu: 1700m}}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector: {matchLabels: {app: agent}}
  template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: app}]}}
---
apiVersion: v1
kind: Pod
metadata: {name: agent, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}
spec: {containers: [{name: app, resources: {requests: {cpu: 200m}}}], nodeName: old}
---
apiVersion: podfit/v1
kind: WorkloadKind
metadata: {name: DaemonSet.example.com}
spec: {groups: [{count: 2, pod: [{spec: {containers: [{name: app, resources: {requests: {cpu: 1500m}}}]}}]}]}
---
apiVersion: example.com/v1
kind: DaemonSet
metadata: {name: agent}
