apiVersion: podfit/v1
kind: Case
about: A node group at its maximum size schedules nothing, so it is no option.
rules: [E22]
args: [estimate, --literal, --expander, least-nodes]
expect:
  chosen: roomy
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: full}
spec: {size: 1, maxSize: 1, template: {status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: roomy}
spec: {template: {status: {capacity: {cpu: "8", memory: 8Gi, pods: 110}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
