apiVersion: podfit/v1
kind: Case
about: A controller's tenth group gains a member, and its eleventh does not.
rules: [E4]
args: [estimate, --literal, -f, _group.yaml]
expect:
  nodeGroups:
  - nodes:
    - name: workers-e-0
      pods:
      - default/s1
      - default/s2
      - default/s3
      - default/s4
      - default/s5
      - default/s6
      - default/s7
      - default/s8
      - default/s9
      - default/s10
      - default/like-10
      - default/s11
      - default/s12
      - default/like-11
    unscheduled: []
---
apiVersion: v1
kind: Pod
metadata:
  name: s1
  labels: {shard: "1"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s2
  labels: {shard: "2"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s3
  labels: {shard: "3"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s4
  labels: {shard: "4"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s5
  labels: {shard: "5"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s6
  labels: {shard: "6"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s7
  labels: {shard: "7"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s8
  labels: {shard: "8"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s9
  labels: {shard: "9"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s10
  labels: {shard: "10"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s11
  labels: {shard: "11"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: s12
  labels: {shard: "12"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: like-11
  labels: {shard: "11"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata:
  name: like-10
  labels: {shard: "10"}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web, controller: true}]
spec: {containers: [{name: app}]}
