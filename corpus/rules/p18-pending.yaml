apiVersion: podfit/v1
kind: Case
about: A nominated, gated or daemon pod is not pending, while an unschedulable one is, whatever its phase.
rules: [P18]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  summary: {pods: 1}
  newNodes: [{pods: [default/failed]}]
---
apiVersion: v1
kind: Pod
metadata: {name: nominated}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}], nominatedNodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: gated}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], schedulingGates: [{name: quota}]}
---
apiVersion: v1
kind: Pod
metadata: {name: daemon, ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: agent, controller: true}]}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: failed}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
status: {conditions: [{type: PodScheduled, status: "False", reason: Unschedulable}], phase: Failed}
