apiVersion: podfit/v1
kind: Case
about: The guard passes the same pods with a uid each.
args: [lint, --fixture, --literal, -f, _types.yaml]
expect: {findings: []}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
---
apiVersion: v1
kind: Pod
metadata: {name: a, uid: uid-1}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b, uid: uid-2}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c, uid: uid-3}
spec: {containers: [{name: main, resources: {requests: {cpu: 100m}}}]}
