apiVersion: podfit/v1
kind: Case
about: A group with no memory has no waste figure, and ranks last.
rules: [T5]
args: [estimate, --literal]
expect:
  chosen: wasteful
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: no-memory}
spec: {template: {status: {capacity: {cpu: "1", memory: 0, pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: wasteful}
spec: {template: {status: {capacity: {cpu: "64", memory: 8Gi, pods: 110}}}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
