apiVersion: podfit/v1
kind: Case
about: >-
  Pods too big in different measure share a cause and a fix, and a pod that asks for a missing zone has its own.
args: [explain, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  causes:
  - {pods: [default/a, default/b], fixes: [{code: LowerRequest, scheduled: 2}]}
  - {pods: [default/c], fixes: [{code: DropNodeRule}]}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {containers: [{name: app, resources: {requests: {cpu: "9"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {containers: [{name: app, resources: {requests: {cpu: "12"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {topology.kubernetes.io/zone: d}}
