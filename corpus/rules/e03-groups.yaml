apiVersion: podfit/v1
kind: Case
about: Pods that differ only in env are one group, and go before one with another image and one with no controller.
rules: [E2, E3, T1]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups:
  - {nodes: [{name: workers-e-0, pods: [default/a, default/b, default/other-image, default/bare]}], unscheduled: []}
---
apiVersion: v1
kind: Pod
metadata: {name: a, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: other-image, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}, image: next}]}
---
apiVersion: v1
kind: Pod
metadata: {name: bare}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b, ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}, env: [{name: ID, value: b}]}]}
