apiVersion: podfit/v1
kind: Case
about: Two groups tie for most pods, and the next expander picks the one with fewer nodes.
rules: [E23, E25]
args: [estimate, --literal, --expander, "most-pods,least-nodes"]
expect:
  chosen: huge
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: tiny}
spec: {maxSize: 1, template: {status: {capacity: {cpu: "1", memory: 1Gi, pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: snug}
spec: {template: {status: {capacity: {cpu: "2", memory: 2Gi, pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: huge}
spec: {template: {status: {capacity: {cpu: "16", memory: 16Gi, pods: 110}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "1", memory: 1Gi}}}]}
