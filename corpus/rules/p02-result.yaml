apiVersion: podfit/v1
kind: Case
about: Each pod gets an existing node, gets a new node, is unscheduled or is ignored.
rules: [P2]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
status: 1
expect:
  summary: {pods: 4, scheduled: 2, unscheduled: 1, ignored: 1, hourlyCost: 0.4}
  newNodes:
  - {name: default-0, nodePool: default, pods: [default/needs-node], requests: {cpu: "3"}, instanceTypes: [large]}
  existingNodes: [{name: old, pods: [default/fits]}]
  unscheduled: [{pod: default/too-big, reason: NoInstanceTypeFits}]
  ignored: [{pod: default/no-claim, reason: UnusableVolume}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: fits}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: needs-node}
spec: {containers: [{name: app, resources: {requests: {cpu: "3"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: too-big}
spec: {containers: [{name: app, resources: {requests: {cpu: "9"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: no-claim}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
