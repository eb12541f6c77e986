apiVersion: podfit/v1
kind: Case
about: Overhead and huge pages both come out of memory, leaving 5Gi of 8Gi.
rules: [P26, P27]
args: [plan, --literal, -f, _pool.yaml]
status: 1
expect:
  newNodes: [{pods: [default/fits]}]
  unscheduled: [{pod: default/too-big, reason: NoInstanceTypeFits}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: only}
spec:
  capacity: {cpu: 4, memory: 8Gi, pods: 10, hugepages-2Mi: 2Gi}
  overhead: {memory: 1Gi}
  offerings: [{zone: a, capacityType: on-demand, price: 0.1}]
---
apiVersion: v1
kind: Pod
metadata: {name: fits}
spec: {containers: [{name: app, resources: {requests: {cpu: "1", memory: 5Gi}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: too-big}
spec: {containers: [{name: app, resources: {requests: {cpu: "1", memory: 5121Mi}}}]}
