apiVersion: podfit/v1
kind: Case
about: A replica with a claim of its own is a group by itself, so a like pod without the claim does not share its fate.
rules: [E27, E3]
args: [estimate, --literal, -f, _group.yaml]
status: 1
expect:
  nodeGroups:
  - {nodes: [{name: workers-e-0, pods: [default/db-1]}], unscheduled: [{pod: default/db-0, reason: TemplateRejects}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 2
  selector: {matchLabels: {app: db}}
  template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app}]}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {storageClassName: missing}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: db-1
  labels: {app: db}
  ownerReferences: [{apiVersion: apps/v1, kind: StatefulSet, name: db, controller: true}]
spec: {containers: [{name: app}]}
