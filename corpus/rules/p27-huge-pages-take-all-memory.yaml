apiVersion: podfit/v1
kind: Case
about: Huge pages beyond a type's memory leave it exactly none, which is enough for a pod that asks for none.
rules: [P27]
args: [plan, --literal, -f, _pool.yaml]
status: 1
expect:
  newNodes: [{pods: [default/none]}]
  unscheduled: [{pod: default/least, reason: NoInstanceTypeFits}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: only}
spec:
  capacity: {memory: 1Gi, pods: 10, hugepages-2Mi: 2Gi}
  offerings: [{zone: a, capacityType: on-demand, price: 0.1}]
---
apiVersion: v1
kind: Pod
metadata: {name: none}
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: least}
spec: {containers: [{name: app, resources: {requests: {memory: 1m}}}]}
