apiVersion: podfit/v1
kind: Case
about: A scale-up is shared with no group that has another size, nor with one that has a further label.
rules: [S10, S12]
args: [estimate, --literal, --settle, --balance-similar-node-groups]
expect:
  settled:
    rounds:
    - {chosen: a, similar: [], nodeCount: 4}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: a}
spec: {template: {metadata: {labels: {os: linux}}, status: {capacity: {cpu: "1", memory: 1Gi, pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: larger}
spec: {template: {metadata: {labels: {os: linux}}, status: {capacity: {cpu: 1500m, memory: 1Gi, pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: other-team}
spec: {template: {metadata: {labels: {os: linux, team: b}}, status: {capacity: {cpu: "1", memory: 1Gi, pods: 110}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
